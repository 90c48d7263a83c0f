/* A computer rider that speaks the protocol of the 2010 Google AI Challenge. */
#include "ai/search/tree.h"
#include "brains.h"
#include "game/arena.h"
#include "game/match.h"
#include "levels.h"
#include "window.h"

#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, CHANGES_A_MOVE = 2 };

static const char USAGE[] =
    "usage: lightwall-bot [--level "
    "rookie|hunter|ranger|ace|master|champion|flat|deep|flat+search|deep+search] "
    "[--seed 0..65535] [--rounds 1..8]";

static BrainRider brain_rider;

static _Noreturn void refuse_argument(const char *cause, const char *argument)
{
    (void)fprintf(stderr, "lightwall-bot: %s \"%s\"; %s\n", cause, argument, USAGE);
    exit(EXIT_USAGE);
}

static long number(const char *text, long least, long most, const char *complaint)
{
    char *end;
    const long value = strtol(text, &end, 10);

    if (end == text || *end || value < least || value > most)
        refuse_argument(complaint, text);
    return value;
}

static void parse_option(const char *option, const char *value)
{
    if (!strcmp(option, "--help")) {
        puts(USAGE);
        exit(EXIT_SUCCESS);
    }
    if (strcmp(option, "--level") != 0 && strcmp(option, "--seed") != 0 &&
        strcmp(option, "--rounds") != 0)
        refuse_argument("unknown option", option);
    if (!value)
        refuse_argument("no value after", option);
    if (!strcmp(option, "--level")) {
        brain_rider = brain_rider_named(value);
        ai_level[0] = brain_rider.name ? LEVEL_CHAMPION : level_named(value);
        if (ai_level[0] == LEVEL_PERSON)
            refuse_argument("unknown level", value);
    } else if (!strcmp(option, "--seed")) {
        match_seed = (uint16_t)number(value, 0, UINT16_MAX, "bad seed");
    } else {
        tree_fixed_rounds = (uint8_t)number(value, 1, TREE_MAX_ROUNDS, "bad number of rounds");
    }
}

/* The step that a rider took between two maps, or HEADINGS if one cannot follow the other. */
static Heading step_taken(const Map *before, const Map *map, int rider)
{
    const int x = map->x[rider];
    const int y = map->y[rider];
    Heading heading = 0;

    if (before->width != map->width || before->height != map->height || before->solid[y][x])
        return HEADINGS;
    while (heading != HEADINGS && (before->x[rider] + MAP_STEP_X[heading] != x ||
                                   before->y[rider] + MAP_STEP_Y[heading] != y))
        ++heading;
    return heading;
}

/* Riders never reverse, so a first heading should have a wall behind it, or else the least room. */
static Heading likely_heading(const Map *map, int rider)
{
    Heading best = NORTH;
    int least = MAP_MAX_SIDE;

    for (Heading heading = 0; heading != HEADINGS; ++heading) {
        int run = 1;

        while (!map->solid[map->y[rider] - run * MAP_STEP_Y[heading]]
                          [map->x[rider] - run * MAP_STEP_X[heading]])
            ++run;
        if (run < least) {
            least = run;
            best = heading;
        }
    }
    return best;
}

static void lay_walls(const Map *map)
{
    arena_open((uint8_t)map->width, (uint8_t)map->height);
    for (grid_y = 1; grid_y <= arena_height; ++grid_y)
        for (grid_x = 1; grid_x <= arena_width; ++grid_x)
            if (map->solid[grid_y][grid_x])
                grid_put(CELL_OBSTACLE);
}

static Heading choose(const Map *before, const Map *map)
{
    const bool follows = step_taken(before, map, MAP_SELF) != HEADINGS &&
                         step_taken(before, map, MAP_RIVAL) != HEADINGS;
    const Map window = window_of(map);

    lay_walls(&window);
    for (uint8_t rider = 0; rider != MAP_RIDERS; ++rider) {
        grid_x = (uint8_t)window.x[rider];
        grid_y = (uint8_t)window.y[rider];
        rider_spawn(rider,
                    follows ? step_taken(before, map, rider) : likely_heading(&window, rider));
    }
    if (follows) {
        ++round_ticks;
        grid_changes = MAP_RIDERS * CHANGES_A_MOVE; /* the budget allows for drawing them */
    } else {
        round_begin();
        ai_begin_round();
        ++match_rounds;
    }
    if (brain_rider.name)
        brain_rider_think(&brain_rider, 0);
    else
        ai_think();
    return rider_intent[0] & INTENT_HEADING;
}

int main(int argc, char **argv)
{
    Map before = {0};
    Map map;

    rules = (Rules){.mode = MODE_CLASSIC, .speed = SPEED_NORMAL, .riders = MAP_RIDERS};
    ai_level[0] = LEVEL_HUNTER;
    ai_level[1] = LEVEL_PERSON;
    for (int i = 1; i < argc; i += 2)
        parse_option(argv[i], argv[i + 1]);
    if (tree_fixed_rounds && !brain_rider.searches)
        refuse_argument("only a level with +search takes", "--rounds");
    while (map_read(stdin, &map)) {
        if (printf("%d\n", choose(&before, &map) + 1) < 0 || fflush(stdout)) {
            perror("lightwall-bot: cannot answer");
            return EXIT_FAILURE;
        }
        before = map;
    }
    return EXIT_SUCCESS;
}
