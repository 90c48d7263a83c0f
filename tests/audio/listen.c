/*
 * Compares a recording with the score, and prints a verdict on each thing that it measures.
 *
 * usage: listen WAV PERCENT-SPEED MUSIC... < CUES
 * A cue is a line of record.lua's: a kind, a number, and the seconds of its start and its end.
 */
#include "recording.h"
#include "timeline.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define TICK (1.0 / TICKS_PER_SECOND)
#define TEMPO_PERCENT 0.5 /* no machine's frame rate is further from 50 or 60 Hz */
#define EXACT_CENTS 12.0
#define COARSE_CENTS 25.0  /* POKEY's 8-bit dividers */
#define AUDIBLE_DB (-15.0) /* against the title tune */
#define SILENT_DB (-40.0)

/*
 * In ticks: from the start of a tune to its first row, and the least that has a pitch to measure.
 */
enum { LEAD_IN = 5, SHORTEST_NOTE = 7, STEADY_EFFECT_TICKS = 5 };

typedef struct {
    int number;
    double start, end;
} Cue;

static double title_loudness;
static int bass_raised; /* semitones */

__attribute__((format(printf, 2, 3))) static void verdict(bool passed, const char *format, ...)
{
    va_list arguments;

    fputs(passed ? "ok " : "FAILED ", stdout);
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

static double hertz_of(int pitch)
{
    return 55 * exp2(pitch / 12.0);
}

static int ticks_of(const Sound *sound)
{
    int ticks = 0;

    for (int step = 0; step != sound->steps; ++step)
        ticks += score.steps[sound->first_step + step].ticks;
    return ticks;
}

static bool is_drumming(Tune tune, int tick)
{
    for (Timeline hit = timeline_of(tune, TRACK_DRUMS); timeline_next(&hit) && hit.tick <= tick;)
        if (hit.pitch != REST && tick < hit.tick + ticks_of(hit.instrument))
            return true;
    return false;
}

/* Cuts a note down to its longest part that sounds clear of the drums, which may cover the bass. */
static Timeline clear_part(Tune tune, Timeline note)
{
    const int sounding = ticks_of(note.instrument);
    const int end = note.tick + (sounding < note.ticks ? sounding : note.ticks);
    int run = 0;

    note.ticks = 0;
    for (int tick = note.tick; tick != end; ++tick) {
        run = is_drumming(tune, tick) ? 0 : run + 1;
        if (run > note.ticks) {
            note.ticks = run;
            note.tick = tick + 1 - run;
        }
    }
    return note;
}

static void check_track(const Cue *cue, Track track, double tick)
{
    const Tune tune = (Tune)cue->number;
    const bool is_lead = track == TRACK_LEAD;
    double worst = 0;
    int count = 0;

    for (Timeline note = timeline_of(tune, track); timeline_next(&note);) {
        if (cue->start + (LEAD_IN + note.tick + note.ticks) * tick > cue->end)
            break;
        if (note.pitch == REST)
            continue;
        const Timeline part = is_lead ? note : clear_part(tune, note);
        if (part.ticks < SHORTEST_NOTE)
            continue;
        const double start = cue->start + (LEAD_IN + part.tick) * tick;
        const int pitch = note.pitch + (is_lead ? 0 : bass_raised);
        worst = fmax(worst, fabs(cents_off(hertz_of(pitch), start, part.ticks * tick)));
        ++count;
    }
    verdict(count != 0 && worst <= (is_lead ? EXACT_CENTS : COARSE_CENTS),
            "%s: %d %s notes are within %.0f cents", tune_names[tune], count,
            is_lead ? "lead" : "bass", worst);
}

static void check_title(const Cue *cue)
{
    const double length = cue->end - cue->start;
    const double row = score.tunes[cue->number].tempo * TICK;
    const double measured = row_length(row, cue->start, length);

    title_loudness = loudness(cue->start, length);
    verdict(title_loudness > -35, "title: plays at %.0f dB", title_loudness);
    verdict(fabs(row / measured - 1) * 100 <= TEMPO_PERCENT, "title: the tempo is %.1f for %.1f",
            15 / measured, 15 / row);
    check_track(cue, TRACK_LEAD, TICK * measured / row);
    check_track(cue, TRACK_BASS, TICK * measured / row);
}

static void check_audible(const char *name, double start, double length)
{
    const double level = loudness(start, length) - title_loudness;

    verdict(level >= AUDIBLE_DB, "%s: is heard at %+.0f dB", name, level);
}

static void check_silence(const Cue *cue)
{
    const double level = loudness(cue->start, cue->end - cue->start) - title_loudness;

    verdict(level <= SILENT_DB, "then silence, at %+.0f dB", level);
}

static void check_effect(const Cue *cue)
{
    const Sound *effect = &score.effects[cue->number];
    const Step *step = &score.steps[effect->first_step];

    check_audible(effect->name, cue->start, cue->end - cue->start);
    if (step->wave != WAVE_NOISE && step->ticks >= STEADY_EFFECT_TICKS) {
        const double cents = cents_off(hertz_of(step->pitch), cue->start, step->ticks * TICK);
        verdict(fabs(cents) <= EXACT_CENTS, "%s: is %+.0f cents off", effect->name, cents);
    }
}

static void check_engines(const Cue *cue)
{
    const Step *step = &score.steps[score.engine->first_step];
    const int pitch = score.engine_notes[cue->number - 1] + step->pitch;
    const double cents = cents_off(hertz_of(pitch), cue->start, step->ticks * TICK);
    const double level = loudness(cue->start, cue->end - cue->start) - title_loudness;

    verdict(fabs(cents) <= COARSE_CENTS && level >= AUDIBLE_DB,
            "engines %d: are %+.0f cents off, at %+.0f dB", cue->number, cents, level);
}

int main(int argc, char **argv)
{
    char kind[16];
    Cue cue;

    if (argc < 4)
        fail(NULL, "usage: listen WAV PERCENT-SPEED MUSIC... < CUES");
    const double speed = parse_number(NULL, argv[2], 50, 200, "the speed") / 100.0;
    recording_read(argv[1], speed);
    score_read(argv + 3, argc - 3);
    while (scanf("%15s %d %lf %lf", kind, &cue.number, &cue.start, &cue.end) == 4) {
        cue.start /= speed;
        cue.end /= speed;
        if (strcmp(kind, "title") == 0)
            check_title(&cue);
        else if (strcmp(kind, "effect") == 0)
            check_effect(&cue);
        else if (strcmp(kind, "engines") == 0)
            check_engines(&cue);
        else if (strcmp(kind, "raised") == 0)
            bass_raised = cue.number;
        else if (strcmp(kind, "shunned") == 0)
            verdict(cue.number == 0, "%d writes to the filter, volume or samples", cue.number);
        else
            check_silence(&cue);
    }
    verdict(feof(stdin) && title_loudness != 0, "every cue was read");
    return 0;
}
