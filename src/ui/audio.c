#include "ui/audio.h"

#include "records/settings.h"

void audio_tune(Tune tune)
{
    static Tune playing;
    const Tune wanted = settings[SETTING_MUSIC] ? tune : TUNE_NONE;

    if (wanted != playing)
        sound_tune(wanted);
    playing = wanted;
}

void audio_effect(Effect effect)
{
    if (settings[SETTING_SOUND])
        sound_effect(effect);
}

void audio_engines(uint8_t pitch)
{
    if (settings[SETTING_SOUND])
        sound_engines(pitch);
}
