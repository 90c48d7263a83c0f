/*
 * thinking sweep|probe|net|tree: drives one of Ace's and Champion's kernels, or its twin, through
 * seeded cases and prints all that its contract defines. Every build must print the same.
 */
#include "ai/champion/net.h"
#include "ai/random.h"
#include "ai/search/marks.h"
#include "ai/search/moves.h"
#include "ai/search/probe.h"
#include "ai/search/rivals.h"
#include "ai/search/tree.h"
#include "ai/search/voronoi.h"
#include "game/arena.h"
#include "rooms.h"

#include <stdio.h>
#include <string.h>

enum { TRIALS = 6, AMPLE_WORK = 30000 };

static void print_bytes(const uint8_t *bytes, uint8_t count)
{
    for (; count; --count)
        (void)printf("%u ", *bytes++);
}

static void print_marks(void)
{
    uint16_t hash = 0;
    CellIndex cell;

    for (cell = 0; cell != GRID_SIZE; ++cell)
        hash = (uint16_t)(hash * 33U + grid_marks[cell]);
    (void)printf("marks %04x budget %u\n", hash, think_budget);
}

static void spawn_riders(void)
{
    uint8_t seat;

    rules.teams = random_byte() & 1;
    grid_changes = 0;
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        room_pick_floor();
        rider_spawn(seat, random_byte() & 3);
    }
    think_seat = random_byte() & 3;
    think_budget = random_byte() & 1 ? AMPLE_WORK : (Work)(random_byte() * 9U);
}

static uint16_t print_move(void)
{
    senses_of_move();
    print_bytes(sense, SENSES);
    (void)printf("%u %u\n", move_heading, move_space());
    return (uint16_t)((random_byte() & 3) * 200U + 1);
}

static void print_senses(void)
{
    rivals_find();
    print_bytes(rival_distance, MAX_RIDERS);
    print_bytes(rival_toward, HEADINGS);
    (void)printf("%u %u %u ", rival_count, rival_seat, moves_find_open());
    senses_of_rival();
    moves_select_best(print_move);
    (void)printf("%u ", move);
    move_grade[move] = random_byte() & GRADE_SAFE;
    (void)printf("%u ", moves_keep_best_grade());
    print_bytes(move_grade, MOVES);
}

static void drive_sweep(void)
{
    uint8_t others;

    voronoi_begin();
    for (others = random_byte() & 3; others; --others)
        voronoi_add((think_seat + others) & 3);
    voronoi_run();
    print_bytes(voronoi_kept, MOVES);
    print_bytes(voronoi_room, MOVES);
    print_bytes(voronoi_tied, MOVES);
    print_bytes(voronoi_best_room, SIDES);
    print_bytes(voronoi_best_tied, SIDES);
    (void)printf("%u %u ", voronoi_ties, voronoi_unfinished);
    for (others = 0; others != HEADINGS; ++others) {
        probe_rider(think_seat);
        (void)printf("%u:", probe_ray(others));
        (void)printf("%u ", probe_frontier);
    }
    print_senses();
    print_marks();
    voronoi_end();
    print_marks();
}

static void drive_probe(void)
{
    Heading heading;

    for (heading = 0; heading != HEADINGS; ++heading) {
        probe_rider(think_seat);
        if (probe_step(heading) == MARK_SOLID)
            continue;
        (void)printf("%u %u ", probe_ring(), probe_rank());
        probe_limit = heading & 1 ? UINT8_MAX : random_byte() | 1;
        (void)printf("%u ", probe_ride(random_byte() & 1 ? HAND_LEFT_FIRST : HAND_RIGHT_FIRST));
        (void)printf("%u ", probe_ridden);
    }
    print_marks();
}

static void drive_net(void)
{
    uint8_t judgements;
    uint8_t index;

    for (judgements = 8; judgements; --judgements) {
        for (index = 0; index != SENSES; ++index) {
            sense[index] = SENSE_THRESHOLD[random_byte() % SENSE_ROWS];
            sense[index] -= random_byte() & 1;
        }
        (void)printf("%u\n", net_evaluate());
    }
}

/* Most rivals are put a few steps away, where the search has something to find. */
static void bring_rival_near(void)
{
    uint8_t steps;

    rival_seat = (think_seat + 1) & 3;
    probe_rider(think_seat);
    for (steps = random_byte() & 7; steps; --steps) {
        grid_step(random_byte() & 3);
        if (!arena_has_cursor())
            return;
    }
    if (grid_get() == CELL_FLOOR)
        rider_spawn(rival_seat, NORTH);
}

static void drive_tree(void)
{
    Heading pick;

    bring_rival_near();
    for (pick = 0; pick != HEADINGS; ++pick) {
        probe_rider(think_seat);
        if (probe_step(pick) == MARK_SOLID)
            continue;
        tree_first_horizon = TREE_WHOLE_ROUND;
        if (rivals_distance_to(rival_seat) > 2 && (random_byte() & 1))
            tree_first_horizon = TREE_HALF_ROUND;
        tree_counts_rooms = random_byte() & 1;
        tree_cap = (uint8_t)(1 + random_byte() % (uint8_t)TREE_TERRITORY_CAP);
        tree_head_on = random_byte() & 1 ? TREE_LEVEL : TREE_WIN;
        tree_head_start = random_byte() & 15;
        think_budget = (Work)(random_byte() * 24U);
        if (tree_counts_rooms && !(random_byte() & 7))
            marks_stamp = MARKS_LAST_STAMP - 4;
        tree_search(pick);
        print_bytes(tree_values, HEADINGS);
        (void)printf("%u %u %u\n", tree_rounds, marks_stamp, think_budget);
        if (marks_stamp)
            marks_wipe();
    }
    print_marks();
}

static void in_every_room(void (*drive)(void))
{
    Room room;
    uint8_t trial;

    for (room = 0; room != ROOMS; ++room) {
        room_lay(room);
        for (trial = 0; trial != TRIALS; ++trial) {
            spawn_riders();
            drive();
        }
    }
}

int main(int argc, char **argv)
{
    const char *const name = argc == 2 ? argv[1] : "";

    random_seed(1);
    if (!strcmp(name, "sweep")) {
        in_every_room(drive_sweep);
    } else if (!strcmp(name, "probe")) {
        in_every_room(drive_probe);
    } else if (!strcmp(name, "net")) {
        in_every_room(drive_net);
    } else if (!strcmp(name, "tree")) {
        in_every_room(drive_tree);
    } else {
        (void)fputs("usage: thinking sweep|probe|net|tree\n", stderr);
        return 2;
    }
    return 0;
}
