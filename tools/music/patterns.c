/* Patterns: notes, drums and rests, with their lengths and instruments. */
#include "blocks.h"

#include <stdio.h>
#include <string.h>

const Pattern *find_pattern(const char *name)
{
    for (int index = score.pattern_count - 1; index >= 0; --index)
        if (strcmp(name, score.patterns[index].name) == 0)
            return &score.patterns[index];
    return NULL;
}

/* `last` holds the length and the instrument that carry over from the words before. */
static Note parse_event(const Line *line, const char *word, Note *last)
{
    char name[MAX_LINE_LENGTH + 1];
    const size_t slash = strcspn(word, "/");

    snprintf(name, sizeof name, "%.*s", (int)slash, word);
    if (word[slash] != '\0')
        last->rows = parse_number(line, word + slash + 1, 1, MAX_LENGTH, "the length");

    Note note = {.pitch = parse_note(line, name), .rows = last->rows};
    if (note.pitch >= 0) {
        note.instrument = last->instrument;
        if (!note.instrument)
            fail(line, "%s needs an instrument before it, such as @lead", name);
    } else if (strcmp(name, "-") == 0) {
        note.pitch = REST;
    } else {
        note.pitch = 0;
        note.instrument = find_instrument(name);
        if (!note.instrument || !note.instrument->fixed)
            fail(line, "'%s' is not a note, a rest or a drum", name);
    }
    if (note.rows == 0)
        fail(line, "a pattern starts with a length, such as %s/4", name);
    return note;
}

static void add_word(Pattern *pattern, const Line *line, const char *word, Note *last)
{
    if (strcmp(word, "|") == 0) {
        if (pattern->rows % ROWS_PER_BAR != 0)
            fail(line, "a bar line stands %d rows into a bar of %d", pattern->rows % ROWS_PER_BAR,
                 ROWS_PER_BAR);
    } else if (*word == '@') {
        last->instrument = find_instrument(word + 1);
        if (!last->instrument || last->instrument->fixed)
            fail(line, "there is no instrument called '%s'", word + 1);
    } else {
        if (pattern->count == MAX_PATTERN_BYTES)
            fail(line, "the pattern takes more than %d bytes: split it", MAX_PATTERN_BYTES);
        pattern->notes[pattern->count++] = parse_event(line, word, last);
        pattern->rows += last->rows;
    }
}

void read_pattern(const Block *block)
{
    const char *name = block_name(block);
    const Pattern *namesake = find_pattern(name);
    Note last = {0};

    if (namesake && namesake >= score.patterns + score.first_own_pattern)
        fail(block->heading, "there is another pattern called '%s'", name);
    if (score.pattern_count == MAX_PATTERNS)
        fail_full(block->heading, "the music has more than", MAX_PATTERNS, "patterns");
    Pattern *pattern = &score.patterns[score.pattern_count++];
    pattern->name = name;
    pattern->heading = block->heading;
    for (const Line *line = block->body; line != block->end; ++line)
        for (int word = 0; word != line->count; ++word)
            add_word(pattern, line, line->words[word], &last);
    if (pattern->count == 0)
        fail(block->heading, "this pattern has no note, rest or drum");
}
