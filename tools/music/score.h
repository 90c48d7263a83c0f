/* All the music, read and checked. docs/music.md describes its text. */
#ifndef SCORE_H
#define SCORE_H

#include "cues.h"
#include "source.h"

#include <stdbool.h>

#define PITCH_RANGE "A1 to G#7"
enum { PITCHES = 72, REST = -1, ROWS_PER_BAR = 16, TICKS_PER_SECOND = 50 };

/* The player reaches each of its tables with a byte, or with six bits of one. */
enum {
    MAX_STEPS = 256,
    MAX_ENTRIES = 256,
    MAX_INSTRUMENTS = 64,
    MAX_PATTERNS = 128,
    MAX_PATTERN_BYTES = 255,
    MAX_LENGTH = 63
};

/* As in platform/6502/sound.inc. */
typedef enum { TRACK_LEAD, TRACK_CHORDS, TRACK_BASS, TRACK_DRUMS, TRACKS } Track;
typedef enum {
    WAVE_NONE,
    WAVE_THIN,
    WAVE_PULSE,
    WAVE_SQUARE,
    WAVE_SAW,
    WAVE_TRIANGLE,
    WAVE_NOISE,
    WAVES
} Wave;

/* Each track needs a tick of the row to read ahead in. */
enum { QUICKEST_TEMPO = TRACKS, SLOWEST_TEMPO = 50 };

/* Step 0 and entry 0 are silent and lead to themselves. All that does not loop ends in them. */
enum { IDLE = 0 };

typedef struct {
    Wave wave;
    int volume;
    int pitch; /* added to the note, which is 0 for a drum or an effect */
    int ticks;
    bool vibrato;
    int next;
} Step;

/* An instrument, a drum or an effect. */
typedef struct {
    const char *name;
    bool fixed; /* its steps name their notes */
    int first_step, steps;
    int priority; /* of an effect */
} Sound;

typedef struct {
    int pitch; /* or REST */
    int rows;
    const Sound *instrument;
} Note;

typedef struct {
    const char *name;
    Note notes[MAX_PATTERN_BYTES];
    int count, rows;
    const Line *heading;
} Pattern;

/* One playing of a pattern in a track. */
typedef struct {
    const Pattern *pattern;
    int transposition;
    int next;
} Entry;

typedef struct {
    int tempo; /* ticks in a row */
    int first_entry[TRACKS];
} Arrangement;

typedef struct {
    Step steps[MAX_STEPS];
    Sound instruments[MAX_INSTRUMENTS];
    Pattern patterns[MAX_PATTERNS];
    Entry entries[MAX_ENTRIES];
    int step_count, instrument_count, pattern_count, entry_count;
    int first_own_instrument, first_own_pattern; /* an extra may reuse the names before these */
    Sound effects[EFFECTS];
    Arrangement tunes[TUNES];
    const Sound *engine;
    int engine_notes[ENGINE_TOP];
} Score;

extern Score score;
extern const char *const tune_names[TUNES];
extern const char *const effect_names[EFFECTS];

/* The names of the extras to read, with spaces between. NULL for all. */
extern const char *score_extras;

/* Fills the score from files, in any order, or exits with the first error. */
void score_read(char *const *files, int count);

#endif
