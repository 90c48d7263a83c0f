/*
 * Arranges the player's six voices for the TED's two squares, which have one volume between them.
 * The first channel has the melody. The second has the rhythm, and alone can make noise.
 */
#include "frame/frame.h"

enum { NO_VOICE = 0xff, VIBRATO_RISES = 4 };

uint8_t voices_changed;
uint8_t chip_tone_low[CHIP_NOTES], chip_tone_high[CHIP_NOTES];

DEFINE_HOT(static uint8_t, voice);
DEFINE_HOT(static uint8_t, note);
DEFINE_HOT(static uint8_t, tone);
DEFINE_HOT(static uint8_t, volume);
DEFINE_HOT(static uint8_t, channels); /* those that are on, as in ted.sound */
static uint8_t is_noise;

void chip_silence(void)
{
    ted.sound = 0;
}

static void take_voice(void)
{
    tone = voice_tone[voice];
    is_noise = 0;
    if ((tone & VOICE_WAVE) == VOICE_NOISE)
        ++is_noise;
}

/* What is too low for the TED rises an octave. */
static void take_note(void)
{
    note = voice_pitch[voice];
    if (note >= CHIP_OCTAVE)
        note -= CHIP_OCTAVE;
}

/* All of it is an octave up, which keeps the shape of the bass line. */
static void play_rhythm(void)
{
    voice = VOICE_EFFECT;
    take_voice();
    if (!is_noise) {
        voice = voice_tone[VOICE_DRUMS] ? VOICE_DRUMS : VOICE_BASS;
        take_voice();
        if (!tone)
            return;
    }
    note = voice_pitch[voice];
    if (note >= CHIP_NOTES)
        note = CHIP_NOTES - 1;
    ted.second_low = chip_tone_low[note];
    ted.second_high = chip_tone_high[note];
    channels = is_noise ? TED_NOISE_ON : TED_SECOND_ON;
    volume = tone;
}

/* The engines would be as loud as the rhythm, so they hum only in its gaps. */
static void choose_melody(void)
{
    voice = VOICE_EFFECT;
    take_voice();
    if (tone && !is_noise)
        return;
    if (voice_tone[VOICE_LEAD])
        voice = VOICE_LEAD;
    else if (voice_tone[VOICE_ENGINES] && !channels)
        voice = VOICE_ENGINES;
    else
        voice = VOICE_CHORDS;
    tone = voice_tone[voice];
}

static void play_melody(void)
{
    choose_melody();
    if (!tone)
        return;
    take_note();
    ted.first_high = chip_tone_high[note];
    note = chip_tone_low[note];
    if ((tone & VOICE_VIBRATO) && (sound_ticks & VIBRATO_RISES))
        note ^= 1;
    ted.first_low = note;

    /* With both channels on, the volume is the mean of theirs. */
    if (channels) {
        tone >>= 1;
        volume >>= 1;
    }
    volume += tone;
    channels |= TED_FIRST_ON;
}

void chip_frame(void)
{
    if (!voices_changed)
        return;
    voices_changed = channels = volume = 0;
    play_rhythm();
    play_melody();
    volume >>= 4; /* from 0 to 15, and the TED's is loudest from 8 on */
    volume += 3;
    volume >>= 1;
    if (channels)
        channels += volume;
    ted.sound = channels;
}
