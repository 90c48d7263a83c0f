/*
 * Turns the text of disk/music into the tables of platform/6502/seam/sound.s.
 *
 * Steps and entries are linked lists in parallel arrays. A pattern is a string of bytes: a pitch
 * or CODE_REST, each perhaps after a new CODE_LENGTH and CODE_INSTRUMENT, and at last CODE_END.
 */
#include "score.h"

#include <stdio.h>
#include <string.h>

enum {
    CODE_REST = 0x7F,
    CODE_END = 0x80,
    CODE_LENGTH = 0x80,
    CODE_INSTRUMENT = 0xC0,
    CODE_ARGUMENT = 0x3F
};
enum { TONE_VOLUME_SHIFT = 4, TONE_VIBRATO = 0x08, BYTES_PER_LINE = 16 };

static int bytes_in_table;

static void begin_table(const char *name)
{
    printf("\n%s:", name);
    bytes_in_table = 0;
}

static void put_byte(int value)
{
    fputs(bytes_in_table++ % BYTES_PER_LINE == 0 ? "\n        .byte " : ", ", stdout);
    printf("$%02X", (unsigned)value & 0xFFU);
}

/* A table of `value` for each index `i` below `count`. */
#define PUT_TABLE(name, count, value)                                                              \
    do {                                                                                           \
        begin_table(name);                                                                         \
        for (int i = 0; i != (count); ++i)                                                         \
            put_byte(value);                                                                       \
    } while (0)

static int tone_of(const Step *step)
{
    return step->volume << TONE_VOLUME_SHIFT | (step->vibrato ? TONE_VIBRATO : 0) | (int)step->wave;
}

static void put_steps(void)
{
    PUT_TABLE("step_tone", score.step_count, tone_of(&score.steps[i]));
    PUT_TABLE("step_pitch", score.step_count, score.steps[i].pitch);
    PUT_TABLE("step_ticks", score.step_count, score.steps[i].ticks);
    PUT_TABLE("step_next", score.step_count, score.steps[i].next);
}

static void put_sounds(void)
{
    PUT_TABLE("instrument_step", score.instrument_count, score.instruments[i].first_step);
    PUT_TABLE("effect_step", EFFECTS, score.effects[i].first_step);
    PUT_TABLE("engine_note", ENGINE_TOP, score.engine_notes[i]);
}

/* Numbered, since an extra's pattern may share its name. The next call overwrites it. */
static const char *label_of(const Pattern *pattern)
{
    static char label[2 * MAX_LINE_LENGTH];

    snprintf(label, sizeof label, "pattern_%td_%s", pattern - score.patterns, pattern->name);
    return label;
}

static void put_pattern(const Pattern *pattern)
{
    Note last = {0};

    begin_table(label_of(pattern));
    for (const Note *note = pattern->notes; note != pattern->notes + pattern->count; ++note) {
        if (note->rows != last.rows)
            put_byte(CODE_LENGTH | note->rows);
        last.rows = note->rows;
        if (note->pitch != REST && note->instrument != last.instrument) {
            put_byte(CODE_INSTRUMENT | (int)(note->instrument - score.instruments));
            last.instrument = note->instrument;
        }
        put_byte(note->pitch == REST ? CODE_REST : note->pitch);
    }
    put_byte(CODE_END);
    if (bytes_in_table > MAX_PATTERN_BYTES)
        fail(pattern->heading, "the pattern takes more than %d bytes: split it", MAX_PATTERN_BYTES);
}

static void put_addresses(const char *name, const char *directive)
{
    printf("\n%s:\n        %s silence", name, directive);
    for (int entry = IDLE + 1; entry != score.entry_count; ++entry)
        printf("\n        %s %s", directive, label_of(score.entries[entry].pattern));
}

static void put_tunes(void)
{
    put_addresses("entry_pattern_low", ".lobytes");
    put_addresses("entry_pattern_high", ".hibytes");
    PUT_TABLE("entry_transposition", score.entry_count, score.entries[i].transposition);
    PUT_TABLE("entry_next", score.entry_count, score.entries[i].next);
    PUT_TABLE("tune_last_tick", TUNES, score.tunes[i].tempo - 1);
    PUT_TABLE("tune_entries", TRACKS * TUNES, score.tunes[i % TUNES].first_entry[i / TUNES]);
}

int main(int argc, char **argv)
{
    if (argc > 2 && strcmp(argv[1], "--extras") == 0) {
        score_extras = argv[2];
        argc -= 2;
        argv += 2;
    }
    if (argc < 2 || argv[1][0] == '-')
        fail(NULL, "usage: music [--extras 'NAME...'] FILE-OR-FOLDER... > music.inc");
    score_read(argv + 1, argc - 1);

    printf(";; Made from disk/music by tools/music.\n\n");
    printf("CODE_REST = %d\nCODE_END = %d\n", CODE_REST, CODE_END);
    printf("CODE_INSTRUMENT = %d\nCODE_ARGUMENT = %d\n", CODE_INSTRUMENT, CODE_ARGUMENT);
    printf("IDLE_STEP = %d\n", IDLE);
    printf("ENGINE_STEP = %d\n\n        .rodata", score.engine->first_step);
    PUT_TABLE("effect_priority", EFFECTS, score.effects[i].priority);
    printf("\n\n;; Only the frame interrupt reads the rest.\n        .segment \"MUSIC_DATA\"");
    put_steps();
    put_sounds();
    put_tunes();
    begin_table("silence");
    put_byte(CODE_LENGTH | MAX_LENGTH);
    put_byte(CODE_REST);
    put_byte(CODE_END);
    for (int pattern = 0; pattern != score.pattern_count; ++pattern)
        put_pattern(&score.patterns[pattern]);
    if (putchar('\n') == EOF || fflush(stdout) == EOF)
        fail(NULL, "cannot write the tables");
    return 0;
}
