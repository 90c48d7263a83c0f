#include "ui/audio.h"

uint8_t audio_music_is_on, audio_effects_are_on;
uint8_t audio_keeps_tune;

void audio_tune(Tune tune)
{
    static Tune playing;
    const Tune wanted = audio_music_is_on ? tune : TUNE_NONE;

    if (audio_keeps_tune)
        return;
    if (wanted != playing)
        sound_tune(wanted);
    playing = wanted;
}

void audio_effect(Effect effect)
{
    if (audio_effects_are_on)
        sound_effect(effect);
}

void audio_engines(uint8_t pitch)
{
    if (audio_effects_are_on)
        sound_engines(pitch);
}

void audio_stop(void)
{
    audio_engines(0);
    audio_tune(TUNE_NONE);
}
