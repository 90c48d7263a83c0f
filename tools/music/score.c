#include "score.h"

#include "blocks.h"

#include <setjmp.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

Score score = {.step_count = 1, .entry_count = 1};
const char *score_extras;

const char *const tune_names[TUNES] = {
    [TUNE_TITLE] = "title",         [TUNE_RIDE] = "ride",
    [TUNE_ROUND_WON] = "round_won", [TUNE_ROUND_DRAWN] = "round_drawn",
    [TUNE_MATCH_WON] = "match_won", [TUNE_GAME_OVER] = "game_over",
    [TUNE_CHASE] = "chase",         [TUNE_MATCH_POINT] = "match_point",
};

const char *const effect_names[EFFECTS] = {
    [EFFECT_MOVE] = "move",   [EFFECT_SELECT] = "select", [EFFECT_COUNT] = "count",
    [EFFECT_GO] = "go",       [EFFECT_TURN] = "turn",     [EFFECT_TELEPORT] = "teleport",
    [EFFECT_CRASH] = "crash", [EFFECT_SHOT] = "shot",     [EFFECT_GHOST] = "ghost",
    [EFFECT_BOMB] = "bomb",   [EFFECT_BURST] = "burst",   [EFFECT_SLOW] = "slow",
    [EFFECT_THROW] = "throw", [EFFECT_TAKE] = "take",     [EFFECT_THUD] = "thud",
};

/* The folders within the music's that an image may go without, the most wanted first. */
static const char *const extras[] = {"arcade", "more_tunes"};
enum { EXTRAS = sizeof extras / sizeof *extras };

/* In the order of reading: each may name those before it. */
static const struct {
    const char *word;
    void (*read)(const Block *block);
} kinds[] = {
    {"instrument", read_instrument}, {"drum", read_drum},       {"effect", read_effect},
    {"engines", read_engines},       {"pattern", read_pattern}, {"tune", read_tune},
};
enum { KINDS = sizeof kinds / sizeof *kinds };

/* KINDS if the line is no heading. */
static int kind_of(const Line *line)
{
    int kind = 0;

    while (kind != KINDS && strcmp(line->words[0], kinds[kind].word) != 0)
        ++kind;
    return kind;
}

static void read_blocks(const Line *first, int kind)
{
    const Line *const end = source_lines + source_line_count;
    Block block;

    for (const Line *line = first; line != end; line = block.end) {
        if (kind_of(line) == KINDS)
            fail(line, "expected instrument, drum, effect, engines, pattern or tune, not '%s'",
                 line->words[0]);
        block = (Block){line, line + 1, line + 1};
        while (block.end != end && block.end->file == line->file && kind_of(block.end) == KINDS)
            ++block.end;
        if (block.body == block.end)
            fail(line, "this %s is empty", line->words[0]);
        if (kind_of(line) == kind)
            kinds[kind].read(&block);
    }
}

const char *block_name(const Block *block)
{
    const Line *heading = block->heading;

    if (heading->count != 2)
        fail(heading, "expected '%s NAME'", heading->words[0]);
    const char *name = heading->words[1];
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] != '\0')
        fail(heading, "the name '%s' may have only small letters, digits and _", name);
    return name;
}

static void check_complete(void)
{
    for (int tune = TUNE_NONE + 1; tune != TUNE_CHASE; ++tune)
        if (score.tunes[tune].tempo == 0)
            fail(NULL, "no file has the tune '%s'", tune_names[tune]);
    for (int effect = 0; effect <= EFFECT_CRASH; ++effect)
        if (!score.effects[effect].name)
            fail(NULL, "no file has the effect '%s'", effect_names[effect]);
    if (!score.engine)
        fail(NULL, "no file has the engines");
}

static void read_lines(const Line *first)
{
    for (int kind = 0; kind != KINDS; ++kind)
        read_blocks(first, kind);
}

/* Music that fills the player's tables by itself is no mistake, so the extra gives way. */
static void read_extra(const char *name)
{
    static Score before;
    static jmp_buf full;
    const int first_line = source_line_count;

    before = score;
    score.first_own_instrument = score.instrument_count;
    score.first_own_pattern = score.pattern_count;
    source_when_full = &full;
    if (setjmp(full) == 0) {
        source_read_within(name);
        read_lines(source_lines + first_line);
    } else {
        fprintf(stderr, "music: so the folder %s is left out\n", name);
        score = before;
        source_line_count = first_line;
    }
    source_when_full = NULL;
}

static bool has_word(const char *words, const char *word)
{
    const size_t length = strlen(word);

    for (const char *at = words; (at = strstr(at, word)); at += length)
        if ((at == words || at[-1] == ' ') && (at[length] == '\0' || at[length] == ' '))
            return true;
    return false;
}

void score_read(char *const *files, int count)
{
    for (int file = 0; file != count; ++file)
        source_read(files[file]);
    read_lines(source_lines);
    check_complete();
    for (int extra = 0; extra != EXTRAS; ++extra)
        if (!score_extras || has_word(score_extras, extras[extra]))
            read_extra(extras[extra]);
    for (int tune = TUNE_CHASE; tune != TUNES; ++tune)
        if (score.tunes[tune].tempo == 0)
            score.tunes[tune] = score.tunes[TUNE_RIDE];
    score.tunes[TUNE_NONE].tempo = QUICKEST_TEMPO;
}
