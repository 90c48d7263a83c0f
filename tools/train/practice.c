/*
 * The fight is marked by the rooms that it leaves the riders with. The filling of a room, which
 * only some games go on to, is marked by the cells that each move wastes.
 */
#include "practice.h"

#include "../ladder/chambers.h"
#include "../ladder/duel.h"
#include "ai/ai.h"
#include "ai/search/marks.h"
#include "fixture.h"
#include "game/round.h"
#include "maths.h"
#include "policy.h"

#include <stdlib.h>
#include <string.h>

enum { STUDENT, PARTNER, TEACHER_NODES = 150, MOST_FILLING_MOMENTS = 160 };
enum { FAR_APART = 8, FAR_NODES = 24 };

/* How far a move answers for the game's end, and not just for the critic's next guess. */
static const float HINDSIGHT = .88F;

static const float DRAW = -.2F;  /* below even, so that it does not learn to ram */
static const float WASTE = .04F; /* the cost of a wasted cell */
static const float MOST_WASTE = 1.5F;
static const float FILL_FORESIGHT = .95F;
static const float TEACHER_SCALE = 900; /* about 100 open cells, in the teacher's values */

typedef struct {
    Bitboard floor;
    const Student *student;
    Partner partner;
    int taught_percent;
    bool apart;
    Moment *next[DUELLISTS];
    Dice *dice;
} Game;

static Spot head_of(int seat)
{
    return (Spot){rider_x[seat], rider_y[seat]};
}

/* Finer near 0. */
static int hint_of(int lead)
{
    const int steps = (int)fminf(sqrtf((float)abs(lead)), HINT_VALUES / 2.F - 1);

    return HINT_VALUES / 2 + (lead < 0 ? -steps : steps);
}

static void add_hints(const Game *game, uint8_t seat, CriticInputs *inputs)
{
    const Spot heads[] = {head_of(seat), head_of(!seat)};
    const Searcher *search = &game->partner.search;
    Chambers chambers = {.floor = &game->floor, .edge_value = 1};
    Bitboard owned[DUELLISTS];
    int hints[HINTS] = {0};

    bitboard_divide(&game->floor, heads, owned);
    const int cells = bitboard_count(&owned[0]);
    if (game->apart) {
        hints[4] = hint_of(-cells - 1);
        hints[5] = hint_of(bitboard_edges(&owned[0]) - 2 * cells - 1);
    } else {
        chambers_find_cuts(&chambers);
        const int own = chambers_value(&chambers, &owned[0], heads[0]);
        hints[0] = 1 + (int)game->partner.kind * 4 + 2 * !search->head_on + !search->edge_value;
        hints[1] = hint_of(cells - bitboard_count(&owned[1]));
        hints[2] = hint_of(own - chambers_value(&chambers, &owned[1], heads[1]));
        hints[3] = rules.speed;
        hints[4] = hint_of(round_ticks);
        hints[5] = hint_of(own);
        hints[6] = bitboard_count(&game->floor) / 24;
    }
    critic_add_hints(inputs, hints);
}

static void ask_teacher(const Game *game, uint8_t seat, Moment *moment)
{
    Searcher teacher = SEARCHER_CHAMBERS;
    int values[HEADINGS];

    teacher.nodes = TEACHER_NODES;
    searcher_value_moves(&teacher, &game->floor, seat, values);
    for (int i = 0; i != MOVES; ++i)
        moment->taught[i] = maths_tanh((float)values[moment->heading[i]] / TEACHER_SCALE);
}

static Heading steer_student(Game *game, uint8_t seat)
{
    Moment *moment = game->next[seat];

    *moment = (Moment){0};
    if (!game->student->observe(seat, moment))
        return rider_intent[seat];
    ++game->next[seat];
    add_hints(game, seat, &moment->critic);
    moment->expected = critic_guess(&moment->critic);
    if (!game->apart && dice_throw(game->dice, 100) < game->taught_percent)
        ask_teacher(game, seat, moment);
    policy_draw(game->student, moment, game->dice);
    return moment->heading[moment->taken];
}

/* Searching is most of training's cost, and depth tells least while the riders are far apart. */
static Heading steer_search(const Game *game)
{
    Searcher search = game->partner.search;

    if (search.nodes && abs(rider_x[0] - rider_x[1]) + abs(rider_y[0] - rider_y[1]) > FAR_APART)
        search.nodes = FAR_NODES;
    return searcher_steer(&search, &game->floor, PARTNER, game->dice);
}

static Heading steer_partner(Game *game)
{
    if (game->partner.kind == PARTNER_SELF)
        return steer_student(game, PARTNER);
    if (game->partner.kind >= PARTNER_ONE_ROUND)
        return steer_search(game);
    ai_level[STUDENT] = LEVEL_PERSON;
    ai_level[PARTNER] = game->partner.kind == PARTNER_ACE ? LEVEL_ACE : LEVEL_HUNTER;
    ai_think();
    marks_wipe(); /* or the student would pay to clear Hunter's floods */
    return rider_intent[PARTNER];
}

/* Each moment's advantage starts as what its own move earned. `last` came after them all. */
static void look_back(const Moment *first, Moment *end, float last, float foresight)
{
    for (Moment *moment = end; moment != first;) {
        --moment;
        moment->advantage += foresight * last - moment->expected;
        last = moment->expected + HINDSIGHT * moment->advantage;
    }
}

/* Riders that are apart are not played out: the longer ride is taken to win. */
static float result_for(const Game *game, int seat)
{
    if (round_outcome != ROUND_RUNNING)
        return round_outcome == ROUND_DRAWN ? DRAW : round_outcome == seat ? 1 : -1;
    const float own = (float)chambers_longest_ride(&game->floor, head_of(seat));
    const float lead = own * game->student->syllabus.thrift -
                       (float)chambers_longest_ride(&game->floor, head_of(!seat));
    return .88F * maths_tanh(lead / 7) + .12F * maths_tanh(lead / 80);
}

static int room_left(const Game *game)
{
    const Bitboard room = bitboard_room(&game->floor, head_of(STUDENT));

    return bitboard_count(&room);
}

/* The partner stands still, so that the lesson lasts as long as the room. */
static void fill(Game *game)
{
    Moment *const *next = &game->next[STUDENT];
    const Moment *first = *next;
    int room = room_left(game);

    game->apart = true;
    while (room && *next - first != MOST_FILLING_MOMENTS) {
        const Heading heading = steer_student(game, STUDENT);
        const int before = room;

        think_look(heading);
        grid_changes = 0;
        rider_spawn(STUDENT, heading);
        bitboard_flip(&game->floor, head_of(STUDENT));
        room = room_left(game);
        if (*next != first)
            (*next)[-1].advantage -= fminf(WASTE * (float)(before - 1 - room), MOST_WASTE);
    }
    look_back(first, *next, room ? (*next)[-1].expected : 0, FILL_FORESIGHT);
}

int practice_play(const Student *student, int taught_percent, Moment *moments, float *result,
                  Dice *dice)
{
    static Moment partners[PRACTICE_MAX_MOMENTS / 2];
    Game game = {.student = student,
                 .partner = fixture_begin(&student->syllabus, dice),
                 .taught_percent = taught_percent,
                 .next = {moments, partners},
                 .dice = dice};

    game.floor = bitboard_of_floor();
    while (round_outcome == ROUND_RUNNING && !searcher_sees_apart(&game.floor)) {
        rider_intent[STUDENT] = steer_student(&game, STUDENT);
        rider_intent[PARTNER] = steer_partner(&game);
        duel_tick(&game.floor);
    }
    *result = result_for(&game, STUDENT);
    look_back(moments, game.next[STUDENT], *result, 1);
    look_back(partners, game.next[PARTNER], result_for(&game, PARTNER), 1);
    if (round_outcome == ROUND_RUNNING && dice_throw(dice, 100) < student->syllabus.filled)
        fill(&game);
    const long mirrored = game.next[PARTNER] - partners;
    memcpy(game.next[STUDENT], partners, (size_t)mirrored * sizeof *partners);
    return (int)(game.next[STUDENT] + mirrored - moments);
}
