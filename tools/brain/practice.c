/*
 * A game is two lessons. The fight is marked by the rooms that it leaves the riders with. The
 * filling of a room, which only some games go on to, is marked by the cells that each move wastes.
 */
#include "practice.h"

#include "../ladder/duel.h"
#include "../ladder/searcher.h"
#include "../train/chambers.h"
#include "ai/ai.h"
#include "ai/search/rivals.h"
#include "game/arena.h"
#include "game/round.h"
#include "gradients.h"

#include <math.h>

enum { PERCENT = 100, GENERATIONS = 8, DRAW_GRAIN = 1 << 20 };
enum { FILLED_PERCENT = 14, POLISH_FILLED_PERCENT = 26, POLISH_HUNTER_PERCENT = 15 };

typedef enum { RIVAL_HUNTER, RIVAL_ELDER, RIVAL_SEARCH } RivalKind;

typedef struct {
    RivalKind kind;
    Searcher search;
    const Model *elder;
} Rival;

typedef struct {
    Bitboard floor;
    Stage stage;
    Rival rival;
    Moment *next;
    Dice *dice;
} Game;

static const Searcher TEACHER = {.rounds = 2, .head_on = -60, .cell_value = 1, .edge_value = 2};

/* How far a move answers for more than the critic's next guess. */
static const float HINDSIGHT = .92F;

static const float DRAW = -.3F;   /* below even, so that it does not learn to ram */
static const float THRIFT = .92F; /* of its room, that a brain can expect to fill */
static const float WASTE = .04F;  /* the cost of a wasted cell */
static const float FILL_FORESIGHT = .95F;

static Model elders[GENERATIONS];
static int elder_count;

void practice_keep_generation(int generation)
{
    elders[generation % GENERATIONS] = trainee;
    elder_count = generation < GENERATIONS ? generation + 1 : GENERATIONS;
}

static Rival pick_rival(Stage stage, Dice *dice)
{
    if (stage == STAGE_POLISH && dice_throw(dice, PERCENT) < POLISH_HUNTER_PERCENT)
        return (Rival){.kind = RIVAL_HUNTER};
    const int lot = dice_throw(dice, PERCENT);

    if (lot < 14)
        return (Rival){.kind = RIVAL_HUNTER};
    if (lot < 24)
        return (Rival){.kind = RIVAL_ELDER, .elder = &elders[dice_throw(dice, elder_count)]};
    Rival rival = {.kind = RIVAL_SEARCH,
                   .search = {.rounds = 1 + (lot >= 48) + (lot >= 88), .cell_value = 2}};
    rival.search.head_on = dice_throw(dice, 8) ? HEAD_ON_SHY : 0;
    rival.search.edge_value = !dice_throw(dice, 4);
    return rival;
}

static Ground pick_ground(Dice *dice)
{
    Ground ground = {ARENA_TALL, ARENA_TALL, 0};

    if (dice_throw(dice, PERCENT) < 15) {
        ground.width = dice_between(dice, DUEL_MIN_SIDE, ARENA_NARROW);
        ground.blocks = dice_throw(dice, 6);
    }
    return ground;
}

static Spot head_of(int seat)
{
    return (Spot){rider_x[seat], rider_y[seat]};
}

static void look(uint8_t seat)
{
    think_seat = seat;
    rivals_find();
    eyes_look();
}

static Heading steer_rival(Game *game)
{
    if (game->rival.kind == RIVAL_SEARCH)
        return searcher_steer(&game->rival.search, &game->floor, 1, game->dice);
    if (game->rival.kind == RIVAL_HUNTER) {
        ai_level[0] = LEVEL_PERSON;
        ai_level[1] = LEVEL_HUNTER;
        ai_think();
        return rider_intent[1];
    }
    model_use(game->rival.elder);
    look(1);
    settle_run();
    model_use(&trainee);
    return glance.heading[settle_pick()];
}

/* Finer near 0. */
static uint8_t hint_of(int lead)
{
    const int steps = (int)fminf(sqrtf(fabsf((float)lead)), HINT_VALUES / 2.F - 1);

    return (uint8_t)(HINT_VALUES / 2 + (lead < 0 ? -steps : steps));
}

static void find_hints(const Game *game, bool apart, uint8_t hint[HINTS])
{
    const Spot heads[] = {head_of(0), head_of(1)};
    const Rival *rival = &game->rival;
    Bitboard owned[DUELLISTS];

    bitboard_divide(&game->floor, heads, owned);
    const int cells = bitboard_count(&owned[0]);
    const int edges = bitboard_edges(&owned[0]);
    if (apart) {
        hint[0] = hint[1] = hint[2] = 0;
        hint[3] = hint_of(-cells - 1);
        hint[4] = hint_of(2 * cells - edges + 1);
        return;
    }
    hint[0] = (uint8_t)(1 + ((int)rival->kind + rival->search.rounds) * 2 + !rival->search.head_on);
    hint[1] = hint_of(cells - bitboard_count(&owned[1]));
    hint[2] = hint_of(edges - bitboard_edges(&owned[1]));
    hint[3] = hint_of(round_ticks);
    hint[4] = 0;
}

static uint8_t draw_direction(Game *game, float *its_odds)
{
    float odds[MOTORS];
    float lot = (float)dice_throw(game->dice, DRAW_GRAIN) / DRAW_GRAIN;
    uint8_t drawn;

    settle_run();
    gradients_odds(odds);
    drawn = settle_pick();
    for (uint8_t direction = 0; direction != MOTORS && lot >= 0; ++direction) {
        lot -= odds[direction];
        if (lot < 0)
            drawn = direction;
    }
    *its_odds = odds[drawn];
    return drawn;
}

static Heading steer_trainee(Game *game, bool apart)
{
    const uint8_t *ray = &glance.measure[MEASURE_RAY];
    Moment *moment = game->next;

    look(0);
    if (!!ray[DIR_FAR] + !!ray[DIR_AHEAD] + !!ray[DIR_NEAR] < 2)
        return glance.heading[ray[DIR_FAR] ? DIR_FAR : ray[DIR_NEAR] ? DIR_NEAR : DIR_AHEAD];
    ++game->next;
    *moment = (Moment){.seen = glance};
    find_hints(game, apart, moment->hint);
    moment->expected = critic_guess(&glance, moment->hint);
    if (game->stage >= STAGE_COMPETE) {
        moment->direction = draw_direction(game, &moment->odds);
        return glance.heading[moment->direction];
    }
    const Heading label = searcher_steer(&TEACHER, &game->floor, 0, game->dice);
    while (glance.heading[moment->direction] != label)
        ++moment->direction;
    return game->stage == STAGE_IMITATE ? label
                                        : glance.heading[draw_direction(game, &moment->odds)];
}

/* Each moment's advantage starts as what its own move earned. `last` is what came after them all.
 */
static void look_back(const Moment *first, Moment *end, float last, float foresight)
{
    for (Moment *moment = end; moment != first;) {
        --moment;
        moment->advantage += foresight * last - moment->expected;
        last = moment->expected + HINDSIGHT * moment->advantage;
    }
}

static float result_of(const Bitboard *floor)
{
    if (round_outcome != ROUND_RUNNING)
        return round_outcome == ROUND_DRAWN ? DRAW : round_outcome ? -1 : 1;
    const float lead = THRIFT * (float)chambers_longest_ride(floor, head_of(0)) -
                       (float)chambers_longest_ride(floor, head_of(1));
    return .75F * tanhf(lead / 14) + .25F * tanhf(lead / 100);
}

static float fight(Game *game)
{
    const Moment *first = game->next;

    while (round_outcome == ROUND_RUNNING && !searcher_sees_apart(&game->floor)) {
        rider_intent[0] = steer_trainee(game, false);
        rider_intent[1] = steer_rival(game);
        duel_tick(&game->floor);
    }
    const float result = result_of(&game->floor);
    look_back(first, game->next, result, 1);
    return result;
}

static int room_left(const Game *game)
{
    const Bitboard room = bitboard_room(&game->floor, head_of(0));

    return bitboard_count(&room);
}

/* The rival stands still, so that the lesson lasts as long as the room. */
static void fill(Game *game)
{
    const Moment *first = game->next;

    for (int room = room_left(game); room && game->next - first != PRACTICE_MAX_MOMENTS / 4;) {
        const Heading heading = steer_trainee(game, true);
        const int before = room;

        think_look(heading);
        grid_changes = 0;
        rider_spawn(0, heading);
        bitboard_flip(&game->floor, head_of(0));
        room = room_left(game);
        if (game->next != first)
            game->next[-1].advantage -= fminf(WASTE * (float)(before - 1 - room), 1.5F);
    }
    look_back(first, game->next, room_left(game) ? game->next[-1].expected : 0, FILL_FORESIGHT);
}

int practice_play(Stage stage, Moment *moments, float *result, Dice *dice)
{
    const int filled = stage == STAGE_POLISH ? POLISH_FILLED_PERCENT : FILLED_PERCENT;
    Game game = {.stage = stage, .rival = pick_rival(stage, dice), .next = moments, .dice = dice};

    model_use(&trainee);
    duel_begin(pick_ground(dice), dice);
    game.floor = bitboard_of_floor();
    *result = fight(&game);
    if (round_outcome == ROUND_RUNNING && dice_throw(dice, PERCENT) < filled)
        fill(&game);
    return (int)(game.next - moments);
}
