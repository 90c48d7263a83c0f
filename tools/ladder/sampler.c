/*
 * Decoupled UCT: at each node, each rider picks by its own statistics, blind to the other's pick.
 */
#include "sampler.h"

#include "game/riders.h"
#include "searcher.h"

#include <math.h>

enum { RIDERS = 2, SAMPLES = 300, STUCK = HEADINGS };

static const float CURIOSITY = .25F;
static const float HEAD_ON = .4F;    /* a little below even, for both */
static const float CLEAR_LEAD = 150; /* in open edges: this lead is worth three wins in four */

typedef struct {
    int visits;
    int tries[RIDERS][HEADINGS];
    float points[RIDERS][HEADINGS];
    int16_t child[HEADINGS][HEADINGS]; /* 0 for none yet */
} Node;

typedef struct {
    Node *node;
    Heading move[RIDERS];
} Step;

static Node nodes[SAMPLES + 1];
static int node_count;

static Heading pick(const Node *node, int rider, const Bitboard *floor, Spot head, Dice *dice)
{
    const float wonder = CURIOSITY * sqrtf(logf((float)node->visits + 1));
    const Heading first = (Heading)dice_throw(dice, HEADINGS);
    Heading best = STUCK;
    float most = -1;

    for (Heading turn = 0; turn != HEADINGS; ++turn) {
        const Heading heading = first ^ turn;
        const float tries = (float)node->tries[rider][heading];

        if (!bitboard_has(floor, spot_beside(head, heading)))
            continue;
        if (!node->tries[rider][heading])
            return heading;
        const float promise = node->points[rider][heading] / tries + wonder / sqrtf(tries);
        if (promise > most) {
            most = promise;
            best = heading;
        }
    }
    return best;
}

/* The first rider's chance, from the open edges among the cells that each reaches first. */
static float guess(const Bitboard *floor, const Spot head[RIDERS])
{
    Bitboard owned[RIDERS];

    bitboard_divide(floor, head, owned);
    const float lead = (float)(bitboard_edges(&owned[0]) - bitboard_edges(&owned[1]));
    return (1 + lead / (fabsf(lead) + CLEAR_LEAD)) / 2;
}

/*
 * Follows the tree to a crash or a new node. Returns the steps taken, and sets each rider's points.
 */
static int descend(const Bitboard *root, Spot head[RIDERS], Step *steps, float points[RIDERS],
                   Dice *dice)
{
    Bitboard floor = *root;
    Node *node = nodes;

    for (int depth = 0;;) {
        const Step step = {
            node, {pick(node, 0, &floor, head[0], dice), pick(node, 1, &floor, head[1], dice)}};

        points[0] = points[1] = HEAD_ON;
        if (step.move[0] == STUCK || step.move[1] == STUCK) {
            if (step.move[0] != step.move[1])
                for (int rider = 0; rider != RIDERS; ++rider)
                    points[rider] = step.move[rider] == STUCK ? 0.F : 1.F;
            return depth;
        }
        steps[depth++] = step;
        for (int rider = 0; rider != RIDERS; ++rider) {
            head[rider] = spot_beside(head[rider], step.move[rider]);
            bitboard_flip(&floor, head[rider]);
        }
        if (head[0].x == head[1].x && head[0].y == head[1].y)
            return depth;
        int16_t *child = &node->child[step.move[0]][step.move[1]];
        if (!*child) {
            *child = (int16_t)node_count;
            nodes[node_count++] = (Node){0};
            points[0] = guess(&floor, head);
            points[1] = 1 - points[0];
            return depth;
        }
        node = &nodes[*child];
    }
}

static void sample(const Bitboard *floor, uint8_t seat, Dice *dice)
{
    Spot head[RIDERS] = {{rider_x[seat], rider_y[seat]}, {rider_x[!seat], rider_y[!seat]}};
    Step steps[SAMPLES + 1];
    float points[RIDERS];

    for (int depth = descend(floor, head, steps, points, dice); depth--;) {
        Node *node = steps[depth].node;

        ++node->visits;
        for (int rider = 0; rider != RIDERS; ++rider) {
            ++node->tries[rider][steps[depth].move[rider]];
            node->points[rider][steps[depth].move[rider]] += points[rider];
        }
    }
}

/* Once apart it hugs the walls, as the plain searches do. */
Heading sampler_steer(const Bitboard *floor, uint8_t seat, Dice *dice)
{
    static const Searcher FILLER = {.rounds = 1, .cell_value = 1};
    Heading best = 0;

    if (searcher_sees_apart(floor))
        return searcher_steer(&FILLER, floor, seat, dice);
    nodes[0] = (Node){0};
    node_count = 1;
    for (int count = 0; count != SAMPLES; ++count)
        sample(floor, seat, dice);
    for (Heading heading = 1; heading != HEADINGS; ++heading)
        if (nodes[0].tries[0][heading] > nodes[0].tries[0][best])
            best = heading;
    return best;
}
