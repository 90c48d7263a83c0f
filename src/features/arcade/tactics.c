#include "features/arcade/tactics.h"

#include "ai/ai.h"
#include "ai/think.h"
#include "features/arcade/room.h"
#include "features/arcade/rules/border.h"
#include "features/arcade/rules/items.h"
#include "features/arcade/rules/pickups.h"
#include "game/arena.h"
#include "game/round.h"

enum {
    NOBODY = 0xff,
    FETCH_RANGE = 8,
    CAREFUL_FETCH_RANGE = 3, /* a level that plays for territory loses more by a detour */
    FIGHT_RANGE = 6,
    CLEAR_RUN = 5, /* the floor that a race needs ahead of it */
    BETTER_ROOM = 8,
    SURVEY_LEAST = 56,
    SURVEY_WORK_PER_CELL = 12 /* in each of two floods */
};

/* For the rules and the pictures: of any tick, of each item at work, and of a bomb besides. */
#define TICK_WORK WORK(14000) /* in the tick that places and draws a wave */
#define ITEM_WORK WORK(3200)
#define BOMB_WORK WORK(12000)

#define RIDER_WORK WORK(3000)   /* for its tactics */
#define LEVELS_WORK WORK(16000) /* for four riders to swerve, which comes before any tactics */

static uint8_t surveyor; /* the one rider that may count cells in this tick */
static uint8_t survey_cap;
static Work tactics_work;
static uint8_t has_time;
static uint8_t is_careful;
static Item held;
static Intent chosen;
static Heading way; /* the one being weighed */

static uint8_t is_floor_onward(Heading heading)
{
    grid_step(heading);
    return grid_get() == CELL_FLOOR;
}

static uint8_t is_open(Heading heading)
{
    cursor_to_head();
    return is_floor_onward(heading);
}

/*
 * Whether there is a wall that way, thin enough for the item. The cursor ends on the floor beyond.
 */
static uint8_t has_way_through(void)
{
    /* By Item. ITEM_NONE stands for a ghost that is under way. */
    static const uint8_t DEPTH[] = {GHOST_DEPTH - 1, 1, GHOST_DEPTH, BOMB_RINGS};
    uint8_t depth = DEPTH[held];

    if (is_open(way))
        return 0;
    for (; depth && cursor_is_on_wall(); --depth)
        if (is_floor_onward(way))
            return 1;
    return 0;
}

static uint8_t find_way_through(void)
{
    way = rider_heading[arcade_seat];
    if (has_way_through())
        return 1;
    way = RIGHT_OF(way);
    if (has_way_through())
        return 1;
    way = REVERSE_OF(way);
    return has_way_through();
}

/* Leaves a small room for a larger one, while there is still a thin wall between them. */
static void break_out(void)
{
    uint8_t room;

    if (!find_way_through())
        return;
    room = arcade_room(survey_cap);
    if (room <= BETTER_ROOM)
        return;
    room -= BETTER_ROOM;
    (void)is_open(chosen);
    if (arcade_room(room) != room)
        chosen = way | INTENT_FIRE;
}

/*
 * Takes `way` in place of the level's move if that loses no room: the two cells must be joined by
 * the one across the corner, with no rival near enough for a head-on.
 */
static uint8_t try_way(void)
{
    uint8_t change = way;

    change -= chosen;
    if (!change)
        return 1;
    if (!(change & 1) || !is_open(way) || cursor_is_near_head(1) || !is_floor_onward(chosen))
        return 0;
    chosen = way;
    return 1;
}

/* Returns 0 if the pick-up is out of range. */
static uint8_t steer_to(uint8_t which)
{
    const uint8_t pickup = which;
    uint8_t across = pickup_x[pickup];
    uint8_t down = pickup_y[pickup];
    Heading upright = SOUTH;
    uint8_t distance;

    if (!across)
        return 0;
    way = EAST;
    across -= grid_x;
    if (across & 0x80) {
        across = (uint8_t)-across;
        way = WEST;
    }
    down -= grid_y;
    if (down & 0x80) {
        down = (uint8_t)-down;
        upright = NORTH;
    }
    distance = across;
    distance += down;
    if (distance > FETCH_RANGE || (is_careful && distance > CAREFUL_FETCH_RANGE))
        return 0;
    if (down && (chosen == upright || !across || !try_way()))
        way = upright;
    if (try_way() && distance == 1 && held == ITEM_SHOT)
        chosen |= INTENT_FIRE; /* or it would be lost */
    return 1;
}

/* Only the pick-ups of the rider's own quarter are looked at. Full hands want only an escape. */
static void fetch(void)
{
    uint8_t pickup = 0;
    uint8_t wave;
    Item item;

    cursor_to_head();
    if (grid_x > arena_width >> 1)
        pickup += WAVE_RIGHT;
    if (grid_y > arena_height >> 1)
        pickup += WAVE_BOTTOM;
    for (wave = 0; wave != WAVES; ++wave) {
        item = wave_item[wave];
        if (item && (!held || item <= ITEM_BOMB) && steer_to(pickup))
            return;
        pickup += WAVE_SIZE;
    }
}

/* Speed wins ground only from a rival that is near, and needs floor to run on. */
static void race(void)
{
    uint8_t run;

    if (item_used[arcade_seat] || !cursor_is_near_head(FIGHT_RANGE))
        return;
    for (run = CLEAR_RUN; run; --run)
        if (!is_floor_onward(chosen))
            return;
    chosen |= INTENT_FIRE;
}

static void escape(void)
{
    if (item_used[arcade_seat] == ITEM_GHOST)
        held = ITEM_NONE;
    else if (!ITEM_IS_ESCAPE(held))
        return;
    if (find_way_through() || (held == ITEM_BOMB && !cursor_is_on_wall()))
        chosen = way;
    if (held)
        chosen |= INTENT_FIRE;
}

static void swerve(void)
{
    way = LEFT_OF(chosen);
    if (!try_way()) {
        way = REVERSE_OF(way);
        (void)try_way();
    }
}

static void amend(void)
{
    if (!is_open(chosen)) {
        escape();
        return;
    }
    if (!has_time)
        return;
    if (cursor_is_near_head(1)) {
        if (!is_careful)
            swerve();
        return;
    }
    if (held > ITEM_BOMB)
        race();
    else if (surveyor == arcade_seat)
        break_out();
    if (held != ITEM_GHOST && held != ITEM_BOMB && !(chosen & INTENT_FIRE))
        fetch();
}

void tactics_amend(void)
{
    held = item_held[arcade_seat];
    is_careful = ai_level[arcade_seat] > LEVEL_HUNTER;
    chosen = rider_intent[arcade_seat] & INTENT_HEADING;
    /* A turn made while waiting could not be taken back when the step comes. */
    if (rider_waits[arcade_seat])
        chosen = rider_heading[arcade_seat];
    else
        amend();
    rider_intent[arcade_seat] = chosen;
}

static uint8_t is_computer(void)
{
    return rider_alive[arcade_seat] && ai_level[arcade_seat] != LEVEL_PERSON;
}

/* Those that hold an escape take turns to survey, and the more is left, the farther. */
void ENTRY(arcade_budget)(void)
{
    uint8_t seats;

    surveyor = NOBODY;
    tactics_work = 0;
    think_spend(TICK_WORK);
    arcade_seat = (uint8_t)round_ticks;
    for (seats = MAX_RIDERS; seats; --seats) {
        ++arcade_seat;
        arcade_seat &= MAX_RIDERS - 1;
        if (item_used[arcade_seat] || border_x[arcade_seat] != OFF_BORDER)
            think_spend(ITEM_WORK);
        if (item_used[arcade_seat] == ITEM_BOMB)
            think_spend(BOMB_WORK);
        if (!is_computer())
            continue;
        tactics_work += RIDER_WORK;
        if (ITEM_IS_ESCAPE(item_held[arcade_seat]))
            surveyor = arcade_seat;
    }
    has_time = think_afford(tactics_work + LEVELS_WORK);
    if (!has_time)
        return;
    survey_cap = (uint8_t)(think_budget >> 6) + SURVEY_LEAST;
    if (surveyor != NOBODY && !think_afford(survey_cap * SURVEY_WORK_PER_CELL))
        surveyor = NOBODY;
    think_budget += LEVELS_WORK;
}

void ENTRY(arcade_think)(void)
{
    for (arcade_seat = 0; arcade_seat != MAX_RIDERS; ++arcade_seat)
        if (is_computer())
            tactics_amend();
}
