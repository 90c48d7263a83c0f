#include "sparring.h"

#include "../ladder/duel.h"
#include "../ladder/searcher.h"
#include "ai/ai.h"
#include "ai/search/voronoi.h"
#include "chambers.h"
#include "game/catalogue.h"
#include "game/layout.h"
#include "game/match.h"

#include <math.h>
#include <string.h>

enum { PERCENT = 100, NOISE_ROOM = 64, FINE_POINTS = 8 };

/* How far a choice answers for the end of the game, and not just for what the critic said next. */
static const float HINDSIGHT = .85F;

/* A head-on is a dull end, so it counts a little against both riders. */
static const float DRAW = -.2F;

typedef struct {
    int kind;
    Level level; /* or LEVEL_PERSON for the search */
    Searcher search;
} Partner;

static Dice *throws;
static Choice *choice;
static uint16_t best_score;
static int hints[HINTS];

/* Adding Gumbel noise makes the best judgement a fair draw by the network's odds. */
uint16_t net_evaluate(void)
{
    Option *option = &choice->option[choice->options];
    const float uniform = (float)dice_between(throws, 1, 999999) / 1e6F;

    option->senses = 0;
    for (int i = 0; i != SENSES; ++i) {
        int row = SENSE_LAST_ROW[i];

        for (int step = row + 1; step <= SENSE_LAST_ROW[i + 1]; ++step)
            row += sense[i] >= SENSE_THRESHOLD[step];
        option->row[option->senses] = (uint16_t)row;
        option->senses += row != SENSE_LAST_ROW[i];
    }
    for (int i = 0; i != HINTS; ++i)
        option->row[option->senses + i] = (uint16_t)(SENSE_ROWS + i * HINT_ROWS + hints[i]);

    const float logits = learner_judge(option) - logf(-logf(uniform));
    const float points = fminf(fmaxf(logits * FINE_POINTS, -500), 500) + 501;
    const uint16_t score = (uint16_t)((int)points * NOISE_ROOM);
    if (score == best_score) {
        ++choice->options;
        return 1; /* or the rider's own noise would break the tie */
    }
    if (score > best_score) {
        best_score = score;
        choice->taken = choice->options;
    }
    ++choice->options;
    return score;
}

/* Finer near 0. */
static int hint_of(int lead)
{
    const int steps = (int)fminf(sqrtf(fabsf((float)lead)), HINT_ROWS / 2.F - 1);

    return HINT_ROWS / 2 + (lead < 0 ? -steps : steps);
}

static void find_hints(const Bitboard *floor, uint8_t seat, const Partner *partner)
{
    const Spot heads[] = {{rider_x[seat], rider_y[seat]}, {rider_x[!seat], rider_y[!seat]}};
    Bitboard owned[DUELLISTS];

    bitboard_divide(floor, heads, owned);
    hints[0] = partner->kind * 4 + 2 * !partner->search.head_on + !partner->search.edge_value;
    hints[1] = hint_of(bitboard_count(&owned[0]) - bitboard_count(&owned[1]));
    hints[2] = hint_of(bitboard_edges(&owned[0]) - bitboard_edges(&owned[1]));
    hints[3] = hint_of(round_ticks);
    hints[4] = ai_reserve / 8;
}

/* Returns whether the network had a choice to make. */
static bool steer(uint8_t seat, Level level, Choice *record)
{
    choice = record;
    choice->options = 0;
    best_score = 0;
    ai_level[seat] = level;
    ai_level[!seat] = LEVEL_PERSON;
    ai_think();
    if (choice->options)
        learner_appraise(choice);
    return choice->options;
}

static Partner pick_partner(void)
{
    static const struct {
        int percent;
        Level level;
        int rounds;
    } KINDS[] = {{6, LEVEL_HUNTER, 0},  {19, LEVEL_ACE, 0},    {15, LEVEL_CHAMPION, 0},
                 {17, LEVEL_PERSON, 1}, {22, LEVEL_PERSON, 2}, {20, LEVEL_PERSON, 3},
                 {1, LEVEL_PERSON, 4}};
    int kind = 0;

    for (int left = dice_throw(throws, PERCENT); left >= KINDS[kind].percent; ++kind)
        left -= KINDS[kind].percent;
    Partner partner = {kind, KINDS[kind].level, {.rounds = KINDS[kind].rounds}};
    if (partner.level == LEVEL_PERSON) {
        partner.search.head_on = dice_throw(throws, 3) ? HEAD_ON_SHY : -dice_throw(throws, 2) * 100;
        partner.search.cell_value = dice_between(throws, 2, 4);
        partner.search.edge_value = dice_throw(throws, 7);
    }
    return partner;
}

static Ground pick_ground(void)
{
    Ground ground = {dice_between(throws, DUEL_MIN_SIDE, 26),
                     dice_between(throws, ARENA_HEIGHT, ARENA_TALL), 0};

    if (dice_throw(throws, PERCENT) < 35)
        ground = (Ground){dice_between(throws, ARENA_NARROW, ARENA_WIDE), ARENA_HEIGHT, 0};
    if (dice_throw(throws, PERCENT) < 30)
        ground.blocks = dice_between(throws, 1, 12);
    return ground;
}

static void move_to_an_arena(void)
{
    rules.layout = dice_throw(throws, 3) ? (uint8_t)dice_throw(throws, layout_count) : LAYOUT_OPEN;
    rules.wide = (uint8_t)dice_throw(throws, 2);
    match_begin_round();
}

/* For seat 0. Riders that are apart are not played out: the larger room is taken to win. */
static float result_of(const Bitboard *floor)
{
    if (round_outcome != ROUND_RUNNING)
        return round_outcome == ROUND_DRAWN ? DRAW : round_outcome ? -1 : 1;
    const float lead = (float)(chambers_longest_ride(floor, (Spot){rider_x[0], rider_y[0]}) -
                               chambers_longest_ride(floor, (Spot){rider_x[1], rider_y[1]}));
    return .85F * tanhf(lead / 6) + .15F * tanhf(lead / 80);
}

static void settle(Choice *choices, int count, float outcome)
{
    while (count--) {
        choices[count].outcome = outcome;
        outcome += (1 - HINDSIGHT) * (choices[count].expected - outcome);
    }
}

int sparring_play(Choice *choices, float *result, Dice *dice)
{
    static Choice mirror[SPARRING_MAX_CHOICES / 2];
    int count = 0;
    int mirrored = 0;

    throws = dice;
    const Partner partner = pick_partner();
    duel_begin(pick_ground(), dice);
    if (dice_throw(dice, PERCENT) < 15)
        move_to_an_arena();
    ai_reserve = (uint8_t)(dice_throw(dice, PERCENT) < 20 ? dice_throw(dice, 50) : 0);
    Bitboard floor = bitboard_of_floor();
    while (round_outcome == ROUND_RUNNING && !searcher_sees_apart(&floor)) {
        find_hints(&floor, 0, &partner);
        count += steer(0, LEVEL_CHAMPION, &choices[count]);
        if (partner.level == LEVEL_PERSON) {
            rider_intent[1] = searcher_steer(&partner.search, &floor, 1, dice);
        } else {
            find_hints(&floor, 1, &partner);
            mirrored += steer(1, partner.level, &mirror[mirrored]);
        }
        duel_tick(&floor);
    }
    *result = result_of(&floor);
    settle(choices, count, *result);
    settle(mirror, mirrored, round_outcome == ROUND_DRAWN ? DRAW : -*result);
    memcpy(&choices[count], mirror, (size_t)mirrored * sizeof *mirror);
    return count + mirrored;
}
