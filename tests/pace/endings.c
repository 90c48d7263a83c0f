/*
 * endings [all]: plays computer riders against each other in every mode, arena, speed and level,
 * with the floor's width and the starts from the seed. It fails if a set-up draws more than a third
 * of its rounds or has a round of over three minutes, and names it; with `all`, any in doubt too.
 */
#include "../sim/arcade.h"
#include "ai/ai.h"
#include "game/catalogue.h"
#include "game/match.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* A set-up is played on until its draws are few for the rounds so far, or up to MOST_ROUNDS. */
enum { FIRST_ROUNDS = 6, MOST_ROUNDS = 192, LONGEST_MS = 180000 };

typedef struct {
    uint8_t riders, teams, walls_leave;
} Field;

static const Field FIELDS[] = {{2, 0, 0}, {3, 0, 0}, {4, 0, 0}, {4, 1, 0}, {4, 0, 1}};

static bool names_all;
static unsigned setups, rounds, failures, longest_ms;
static double most_drawn;

/* By the slower of the two television standards. */
static unsigned round_ms(void)
{
    static const unsigned TICK_MS[SPEEDS] = {201, 167, 120, 84, 140};

    return round_ticks * TICK_MS[rules.speed];
}

static void play_round(void)
{
    match_begin_round();
    ai_begin_round();
    while (round_outcome == ROUND_RUNNING && round_ms() <= LONGEST_MS) {
        ai_think();
        round_tick();
    }
    ++match_rounds;
    ++rounds;
}

static void name_setup(unsigned draws, unsigned played, unsigned most_ms)
{
    catalogue_read_name(rules.layout);
    (void)fprintf(stderr,
                  "mode=%u %s wide=%u starts=%u speed=%u teams=%u vanish=%u levels=", rules.mode,
                  catalogue_name, rules.wide, rules.starts, rules.speed, rules.teams, rules.vanish);
    for (uint8_t seat = 0; seat != rules.riders; ++seat)
        (void)fputc('0' + ai_level[seat], stderr);
    (void)fprintf(stderr, ": %u of %u drawn, longest %u s\n", draws, played, most_ms / 1000);
}

static void try_setup(void)
{
    unsigned played = 0;
    unsigned draws = 0;
    unsigned most_ms = 0;

    match_begin((uint16_t)(++setups * 40503U));
    rules.wide = rules.mode != MODE_CHIP && (match_seed & 0x8000);
    rules.starts = !(match_seed & 0x0c00); /* fixed starts draw most */
    do {
        play_round();
        ++played;
        draws += round_outcome == ROUND_DRAWN;
        if (round_ms() > most_ms)
            most_ms = round_ms();
    } while (played != MOST_ROUNDS && played < FIRST_ROUNDS + 4 * draws);

    const bool fails = draws * 3 > played || most_ms > LONGEST_MS;
    if (fails || (names_all && played == MOST_ROUNDS))
        name_setup(draws, played, most_ms);
    failures += fails;
    if (most_ms > longest_ms)
        longest_ms = most_ms;
    if (draws > most_drawn * played)
        most_drawn = (double)draws / played;
}

/* Equal riders draw most. The last field has one of each level, as far as its seats go. */
static void try_levels(void)
{
    for (Level level = 0; level <= LEVELS; ++level) {
        for (uint8_t seat = 0; seat != MAX_RIDERS; ++seat)
            ai_level[seat] = level == LEVELS ? (Level)(LEVELS - 1 - seat) : level;
        try_setup();
    }
}

static void try_fields(void)
{
    for (size_t field = 0; field != sizeof FIELDS / sizeof *FIELDS; ++field) {
        rules.riders = FIELDS[field].riders;
        rules.teams = FIELDS[field].teams;
        rules.vanish = rules.blast = FIELDS[field].walls_leave;
        try_levels();
    }
}

static void try_arenas(void)
{
    for (rules.layout = 0; rules.layout != catalogue_count(); ++rules.layout)
        for (rules.speed = 0; rules.speed != SPEED_CHIP; ++rules.speed)
            try_fields();
}

int main(int argc, char **argv)
{
    names_all = argc > 1 && !strcmp(argv[1], "all");
    rules = (Rules){.mode = MODE_CHIP, .speed = SPEED_CHIP, .riders = MIN_RIDERS};
    for (rules.layout = 0; rules.layout != catalogue_count(); ++rules.layout)
        try_levels();
    for (rules.mode = MODE_CLASSIC; rules.mode != MODE_CHIP; ++rules.mode)
        try_arenas();
    arcade_choose(ALL_PICKUPS);
    try_arenas();
    printf("endings_setups %u setups\n", setups);
    printf("endings_rounds %u rounds\n", rounds);
    printf("endings_most_drawn %.1f percent\n", 100 * most_drawn);
    printf("endings_longest %u seconds\n", longest_ms / 1000);
    printf("endings_failed %u setups\n", failures);
    return failures != 0;
}
