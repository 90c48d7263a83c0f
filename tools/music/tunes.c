/* Tunes: the order of each track's patterns. */
#include "blocks.h"

#include <stdio.h>
#include <string.h>

static const char *const track_names[TRACKS] = {"lead", "chords", "bass", "drums"};

/* A track, while its tune is being read. */
typedef struct {
    int first, last, loop; /* entries, or IDLE */
    int rows[2];           /* before 'loop', and after it */
} Part;

static void check_entry(const Line *line, const Entry *entry, Track track)
{
    const Pattern *pattern = entry->pattern;

    if (track == TRACK_DRUMS && entry->transposition != 0)
        fail(line, "drums cannot be transposed");
    for (const Note *note = pattern->notes; note != pattern->notes + pattern->count; ++note) {
        if (note->pitch == REST)
            continue;
        if (note->instrument->fixed != (track == TRACK_DRUMS))
            fail(line, "'%s' has %s, which the %s track cannot play", pattern->name,
                 note->instrument->fixed ? "drums" : "notes", track_names[track]);
        check_playable(line, note->instrument, note->pitch + entry->transposition,
                       track == TRACK_LEAD);
    }
}

/* Reads PATTERN[+N or -N][*TIMES], and returns the times. */
static int parse_entry(const Line *line, const char *word, Entry *entry)
{
    char name[MAX_LINE_LENGTH + 1];
    int times = 1;

    snprintf(name, sizeof name, "%s", word);
    char *suffix = strchr(name, '*');
    if (suffix) {
        times = parse_number(line, suffix + 1, 1, MAX_ENTRIES - 1, "the repeats");
        *suffix = '\0';
    }
    suffix = strpbrk(name, "+-");
    if (suffix) {
        entry->transposition =
            parse_number(line, suffix, 1 - PITCHES, PITCHES - 1, "the transposition");
        *suffix = '\0';
    }
    entry->pattern = find_pattern(name);
    if (!entry->pattern)
        fail(line, "there is no pattern called '%s'", name);
    return times;
}

static void append(const Line *line, Part *part, const Entry *entry, bool in_loop)
{
    if (score.entry_count == MAX_ENTRIES)
        fail_full(line, "the tunes play more than", MAX_ENTRIES - 1, "patterns in all");
    const int index = score.entry_count++;

    if (part->first == IDLE)
        part->first = index;
    else
        score.entries[part->last].next = index;
    if (in_loop && part->loop == IDLE)
        part->loop = index;
    part->last = index;
    part->rows[in_loop] += entry->pattern->rows;
    score.entries[index] = *entry;
    score.entries[index].next = part->loop;
}

static void read_track(const Line *line, Part *parts, bool in_loop)
{
    const int track = index_of(line->words[0], track_names, TRACKS);

    if (track < 0 || line->count == 1)
        fail(line, "expected 'loop' alone, or lead, chords, bass or drums and then patterns");
    for (int word = 1; word != line->count; ++word) {
        Entry entry = {0};
        int times = parse_entry(line, line->words[word], &entry);

        check_entry(line, &entry, (Track)track);
        while (times-- != 0)
            append(line, &parts[track], &entry, in_loop);
    }
}

/* The tracks must reach 'loop' or the end together. A short loop may repeat within the longest. */
static void check_in_step(const Line *heading, const Part *parts, bool loops)
{
    int once = 0;
    int looped = 0;

    for (const Part *part = parts; part != parts + TRACKS; ++part) {
        once = part->rows[0] > once ? part->rows[0] : once;
        looped = part->rows[1] > looped ? part->rows[1] : looped;
    }
    for (int track = 0; track != TRACKS; ++track) {
        const int *rows = parts[track].rows;

        if (parts[track].first == IDLE)
            continue;
        if (rows[0] != once)
            fail(heading, "the %s track has %d rows%s, but another has %d", track_names[track],
                 rows[0], loops ? " before 'loop'" : "", once);
        if (rows[1] != 0 && looped % rows[1] != 0)
            fail(heading, "the %s track loops in %d rows, which do not divide the longest, %d",
                 track_names[track], rows[1], looped);
    }
}

void read_tune(const Block *block)
{
    const Line *heading = block->heading;
    Part parts[TRACKS] = {0};
    bool in_loop = false;

    if (heading->count != 4 || strcmp(heading->words[2], "tempo") != 0)
        fail(heading, "expected 'tune NAME tempo TICKS'");
    const int index = index_of(heading->words[1], tune_names, TUNES);
    if (index < 0)
        fail(heading, "the game has no tune called '%s'", heading->words[1]);
    Arrangement *tune = &score.tunes[index];
    if (tune->tempo != 0)
        fail(heading, "there is another tune called '%s'", heading->words[1]);
    tune->tempo =
        parse_number(heading, heading->words[3], QUICKEST_TEMPO, SLOWEST_TEMPO, "the tempo");

    for (const Line *line = block->body; line != block->end; ++line) {
        if (line->count != 1 || strcmp(line->words[0], "loop") != 0)
            read_track(line, parts, in_loop);
        else if (in_loop || line + 1 == block->end)
            fail(line, "'loop' stands once, before a track");
        else
            in_loop = true;
    }
    check_in_step(heading, parts, in_loop);
    for (int track = 0; track != TRACKS; ++track)
        tune->first_entry[track] = parts[track].first;
}
