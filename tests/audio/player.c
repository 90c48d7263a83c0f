/*
 * The player, in sim65.
 *
 * usage: player                    checks how it answers the game's calls
 *        player TUNE TICKS RATE    writes the four tracks' tones and pitches at each tick
 */
#include "platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TRACKS = 4, ENGINES = 4, EFFECT = 5, VOICES = 6, LEAD_IN = 5 };

extern uint8_t heard_tone[VOICES], heard_pitch[VOICES], sound_ticks, frame_rate;
void sound_start(void);
void sound_frame(void);

static void run_ticks(uint16_t count)
{
    uint8_t before;

    for (; count != 0; --count) {
        before = sound_ticks;
        while (sound_ticks == before)
            sound_frame();
    }
}

static void trace(Tune tune, uint16_t ticks)
{
    sound_tune(tune);
    run_ticks(LEAD_IN);
    for (; ticks != 0; --ticks) {
        run_ticks(1);
        write(STDOUT_FILENO, heard_tone, TRACKS);
        write(STDOUT_FILENO, heard_pitch, TRACKS);
    }
}

static void check(const char *name, uint8_t passed)
{
    printf("%s %s\n", passed ? "ok" : "FAILED", name);
}

static uint8_t is_silent(void)
{
    static const uint8_t silence[VOICES] = {0};

    return memcmp(heard_tone, silence, VOICES) == 0;
}

static uint16_t ticks_to_silence(void)
{
    uint16_t ticks = 0;

    do
        run_ticks(1);
    while (!is_silent() && ++ticks != 1000);
    return ticks;
}

static uint16_t length_of(Effect first, uint8_t gap, Effect second)
{
    sound_effect(first);
    run_ticks(gap);
    sound_effect(second);
    return gap + ticks_to_silence();
}

static void check_effects(void)
{
    const uint16_t crash = length_of(EFFECT_CRASH, 0, EFFECT_CRASH);
    const uint16_t turn = length_of(EFFECT_TURN, 0, EFFECT_TURN);

    check("a turn is heard after a crash has ended", turn != 0 && turn < crash);
    check("a turn does not cut a crash short", length_of(EFFECT_CRASH, 3, EFFECT_TURN) == crash);
    check("a crash cuts a turn short", length_of(EFFECT_TURN, 1, EFFECT_CRASH) == crash + 1);
    check("a second crash starts afresh", length_of(EFFECT_CRASH, 9, EFFECT_CRASH) == crash + 9);
    check("a crash beats a later turn in its tick",
          length_of(EFFECT_CRASH, 0, EFFECT_TURN) == crash);
    check("a crash beats an earlier turn in its tick",
          length_of(EFFECT_TURN, 0, EFFECT_CRASH) == crash);
}

static uint8_t ticks_in_a_second(uint8_t rate)
{
    uint8_t frame;

    frame_rate = rate;
    sound_start();
    sound_ticks = 0;
    for (frame = 0; frame != rate; ++frame)
        sound_frame();
    return sound_ticks;
}

static void check_stopping(void)
{
    sound_engines(ENGINE_TOP);
    sound_tune(TUNE_TITLE);
    run_ticks(100);
    sound_start();
    check("sound_start silences the chip", is_silent());
    run_ticks(100);
    check("the tune and the engines go on after it", heard_tone[1] && heard_tone[ENGINES]);
    sound_engines(0);
    sound_tune(TUNE_NONE);
    check("they stop within a tenth of a second", ticks_to_silence() <= LEAD_IN);
}

int main(int argc, char **argv)
{
    frame_rate = argc == 4 ? (uint8_t)atoi(argv[3]) : 50;
    sound_start();
    if (argc == 4) {
        trace((Tune)atoi(argv[1]), (uint16_t)atoi(argv[2]));
        return 0;
    }
    run_ticks(600);
    check("it is silent until asked", is_silent());
    check_effects();
    check_stopping();
    check("it ticks 50 times in 50 frames on PAL", ticks_in_a_second(50) == 50);
    check("it ticks 50 times in 60 frames on NTSC", ticks_in_a_second(60) == 50);
    return 0;
}
