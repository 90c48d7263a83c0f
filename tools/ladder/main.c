/* Plays one rider against others, and prints its share of the points. */
#include "ai/search/tree.h"
#include "game/arena.h"
#include "gauntlet.h"
#include "series.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, MAX_BLOCKS = 40 };

static const char USAGE[] =
    "usage: ladder [--games N] [--seed N] [--width N] [--height N] [--blocks N] [--tick MS]\n"
    "              [--reserve N] [--rounds N] PLAYER OPPONENT...\n"
    "       ladder [--games N] [--seed N] person gauntlet\n"
    "--blocks adds pairs of obstacles. --tick is 200, 160, 120 or 80, and sets the budget; "
    "--reserve\n"
    "takes thousands of cycles off it. --rounds gives the look-ahead a fixed depth and no budget.\n"
    "A player is a level (rookie, hunter, ranger, ace, master, champion), a brain (flat, deep,\n"
    "flat+search, deep+search), a cut brain (deep-layers, deep-third, deep-feedback, deep-steady,\n"
    "flat-feedback), a reference opponent (voronoi, voronoi2, voronoi3, ab5, bold, rammer,\n"
    "chambers, sampler), the stand-in for a person (person), or cmd:COMMAND for a command that\n"
    "speaks the bot protocol.";

static int games = 256;
static int seed = 1;
static int tick = 120;
static int reserve, rounds;
static Ground ground = {24, 24, 0};

static _Noreturn void refuse(const char *cause, const char *argument)
{
    (void)fprintf(stderr, "ladder: %s%s (see --help)\n", cause, argument);
    exit(EXIT_USAGE);
}

static void parse_option(const char *name, const char *text)
{
    static const struct {
        const char *name;
        int *value;
        int least, most;
    } OPTIONS[] = {{"--games", &games, 2, SERIES_MAX_GAMES},
                   {"--seed", &seed, 0, INT32_MAX},
                   {"--width", &ground.width, DUEL_MIN_SIDE, ARENA_WIDE},
                   {"--height", &ground.height, DUEL_MIN_SIDE, ARENA_TALL},
                   {"--blocks", &ground.blocks, 0, MAX_BLOCKS},
                   {"--tick", &tick, 80, 200},
                   {"--rounds", &rounds, 1, TREE_MAX_ROUNDS},
                   {"--reserve", &reserve, 0, UINT8_MAX}};

    if (!strcmp(name, "--help")) {
        puts(USAGE);
        exit(EXIT_SUCCESS);
    }
    for (size_t i = 0; i != sizeof OPTIONS / sizeof *OPTIONS; ++i) {
        if (strcmp(name, OPTIONS[i].name) != 0)
            continue;
        char *end = NULL;
        const long value = text ? strtol(text, &end, 10) : 0;
        if (end == text || *end || value < OPTIONS[i].least || value > OPTIONS[i].most) {
            (void)fprintf(stderr, "ladder: %s takes a number from %d to %d\n", name,
                          OPTIONS[i].least, OPTIONS[i].most);
            exit(EXIT_USAGE);
        }
        *OPTIONS[i].value = (int)value;
        return;
    }
    refuse("unknown option ", name);
}

static void report(const char *player, const char *opponent)
{
    Player players[DUELLISTS];

    player_named(player, &players[0]);
    player_named(opponent, &players[1]);
    const Series series = series_play(players, ground, games, (Dice)seed);
    printf("%-13s v %-8s  %dx%d %-6s  %.3f (%.2f-%.2f)  won %4d drew %4d lost %4d  distinct %4d",
           player, opponent, ground.width, ground.height, ground.blocks ? "blocks" : "open",
           series.share, series.low, series.high, series.wins, series.draws, series.losses,
           series.distinct);
    brain_rider_report(&players[0].brain);
    putchar('\n');
    (void)fflush(stdout);
}

static Speed speed_of_tick(void)
{
    for (Speed speed = 0; speed != SPEED_CHIP; ++speed)
        if (TICK_MS[speed] == tick)
            return speed;
    refuse("--tick takes 200, 160, 120 or 80", "");
}

static void check_players(char **names, int count)
{
    Player player;
    bool looks_ahead = false;

    for (int i = 0; i != count; ++i) {
        if (!player_named(names[i], &player))
            refuse("unknown player ", names[i]);
        looks_ahead |= player.brain.searches;
    }
    if (rounds && !looks_ahead)
        refuse("--rounds needs a player that looks ahead: flat+search or deep+search", "");
}

int main(int argc, char **argv)
{
    int first = 1;

    for (; first < argc && argv[first][0] == '-'; first += 2)
        parse_option(argv[first], argv[first + 1]);
    ai_reserve = (uint8_t)reserve;
    tree_fixed_rounds = (uint8_t)rounds;
    duel_speed = speed_of_tick();
    if (games % 2)
        refuse("each start is played from both seats, so --games must be even", "");
    if (!ARENA_FITS(ground.width, ground.height))
        refuse("the floor is too large: the limit is 38x22 or 30x24", "");
    if (argc - first < DUELLISTS)
        refuse("name a player and at least one opponent", "");
    if (argc - first == 2 && !strcmp(argv[first], "person") &&
        !strcmp(argv[first + 1], "gauntlet")) {
        gauntlet_report(games, (Dice)seed);
        return EXIT_SUCCESS;
    }
    check_players(argv + first, argc - first);
    for (int i = first + 1; i != argc; ++i)
        report(argv[first], argv[i]);
    return EXIT_SUCCESS;
}
