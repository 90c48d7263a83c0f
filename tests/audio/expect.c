/*
 * Writes what player.c must write for a tune.
 *
 * usage: expect TUNE TICKS FILE...
 */
#include "timeline.h"

#include <stdio.h>

enum { MAX_TICKS = 10000 };

static struct {
    uint8_t tone[TRACKS], pitch[TRACKS];
} heard[MAX_TICKS];

static void play_note(const Timeline *note, Track track)
{
    const Step *step = &score.steps[note->instrument->first_step];
    int age = 0;

    for (int tick = note->tick; tick != note->tick + note->ticks && tick != MAX_TICKS; ++tick) {
        heard[tick].tone[track] = (uint8_t)(step->volume * 16 + step->vibrato * 8 + step->wave);
        heard[tick].pitch[track] = (uint8_t)(note->pitch + step->pitch);
        if (++age != step->ticks)
            continue;
        if (step->next == IDLE)
            return;
        step = &score.steps[step->next];
        age = 0;
    }
}

int main(int argc, char **argv)
{
    if (argc < 4)
        fail(NULL, "usage: expect TUNE TICKS FILE...");
    const Tune tune = (Tune)parse_number(NULL, argv[1], 0, TUNES - 1, "the tune");
    const int ticks = parse_number(NULL, argv[2], 1, MAX_TICKS, "the ticks");

    score_read(argv + 3, argc - 3);
    for (Track track = 0; track != TRACKS; ++track)
        for (Timeline note = timeline_of(tune, track); timeline_next(&note) && note.tick < ticks;)
            if (note.pitch != REST)
                play_note(&note, track);
    fwrite(heard, sizeof *heard, (size_t)ticks, stdout);
    return 0;
}
