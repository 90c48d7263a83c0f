/* Plays one rider against others, and prints its share of the points. */
#include "game/arena.h"
#include "series.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, MAX_BLOCKS = 40 };

static const char USAGE[] =
    "usage: ladder [--games N] [--seed N] [--width N] [--height N] [--blocks N] [--reserve N]\n"
    "              PLAYER OPPONENT...\n"
    "--blocks adds pairs of obstacles, and --reserve takes thousands of cycles off the budget.\n"
    "A player is a level (rookie, hunter, ranger, ace, master, champion), a brain (flat, deep, "
    "flat+search,\n"
    "deep+search), a cut brain (deep-layers, deep-third, deep-feedback, deep-steady,\n"
    "flat-feedback), a reference opponent (voronoi, voronoi2, voronoi3, ab5, bold, rammer,\n"
    "chambers), or "
    "cmd:COMMAND for a command that speaks the bot protocol.";

static int games = 256;
static int seed = 1;
static int reserve;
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

int main(int argc, char **argv)
{
    int first = 1;
    Player player;

    for (; first < argc && argv[first][0] == '-'; first += 2)
        parse_option(argv[first], argv[first + 1]);
    ai_reserve = (uint8_t)reserve;
    if (games % 2)
        refuse("each start is played from both seats, so --games must be even", "");
    if (!ARENA_FITS(ground.width, ground.height))
        refuse("the floor is too large: the limit is 38x22 or 30x24", "");
    if (argc - first < DUELLISTS)
        refuse("name a player and at least one opponent", "");
    for (int i = first; i != argc; ++i)
        if (!player_named(argv[i], &player))
            refuse("unknown player ", argv[i]);
    for (int i = first + 1; i != argc; ++i)
        report(argv[first], argv[i]);
    return EXIT_SUCCESS;
}
