#include "ui/steering.h"

#include "game/riders.h"
#include "ui/controls.h"
#include "ui/seats.h"

enum {
    DIRECTIONS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT,
    MAX_TURNS = 3 /* that can wait for their ticks; a further one is dropped */
};

static const Buttons BUTTON_OF[HEADINGS] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};

static uint8_t seat;
static Heading planned[MAX_RIDERS]; /* the heading after the waiting turns */
static uint8_t turn_count[MAX_RIDERS];
static uint8_t turns[MAX_RIDERS];   /* two bits each, the next lowest */
static Buttons stick[MAX_RIDERS];   /* the directions that are held */
static Buttons spent[MAX_RIDERS];   /* held directions that have had their effect */
static Intent powers[MAX_RIDERS];   /* asked for since the last tick */
static uint8_t holding[MAX_RIDERS]; /* fire went down in this round, and still is */
static uint8_t held_since[MAX_RIDERS];

static void queue_turn(Heading heading)
{
    const uint8_t count = turn_count[seat];
    uint8_t queue;

    if (count == MAX_TURNS)
        return;
    queue = (uint8_t)(heading << (uint8_t)(count << 1));
    queue |= turns[seat];
    turns[seat] = queue;
    ++turn_count[seat];
    planned[seat] = heading;
}

/* Each direction counts once for as long as it is held, so a diagonal cannot zigzag. */
static void move_stick(Buttons directions)
{
    const Heading ahead = planned[seat];
    const Buttons onward = directions & BUTTON_OF[ahead];
    Buttons used = (spent[seat] & directions) | onward;
    const Buttons unused = directions ^ used;
    Heading side = LEFT_OF(ahead);

    stick[seat] = directions;
    if (!(unused & BUTTON_OF[side]))
        side = REVERSE_OF(side);
    /* A diagonal whose first contact has only just asked for a turn is still that one push. */
    if ((unused & BUTTON_OF[side]) && !(onward && turn_count[seat])) {
        used |= BUTTON_OF[side];
        queue_turn(side);
    }
    spent[seat] = used;
}

static void take_change(void)
{
    const Heading back = REVERSE_OF(planned[seat]);
    const Buttons pulled_back = BUTTON_OF[back] | BUTTON_FIRE;
    const Buttons directions = pad_buttons & DIRECTIONS;
    const uint8_t now = clock_frames();
    Intent power = powers[seat];

    if (controls_fresh & BUTTON_FIRE) {
        power |= INTENT_BOOST;
        holding[seat] = 1;
        held_since[seat] = now;
    } else if (!(pad_buttons & BUTTON_FIRE)) {
        holding[seat] = 0;
    }
    if (controls_fresh & BUTTON_SECOND)
        power |= INTENT_TELEPORT;
    if (controls_fresh && pad_buttons == pulled_back)
        power |= INTENT_TELEPORT;
    powers[seat] = power;
    if (directions != stick[seat])
        move_stick(directions);
}

void steering_begin(void)
{
    controls_flush();
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        planned[seat] = rider_heading[seat];
        turn_count[seat] = 0;
        turns[seat] = 0;
        spent[seat] = 0;
        powers[seat] = 0;
        holding[seat] = 0;
        if (riding_pad[seat] != NO_PAD)
            move_stick(controls_held[riding_pad[seat]] & DIRECTIONS);
    }
}

static uint8_t take_changes(void)
{
    while (controls_next()) {
        if (controls_fresh & BUTTON_PAUSE)
            return 0;
        for (seat = 0; seat != MAX_RIDERS; ++seat)
            if (riding_pad[seat] == pad_number)
                take_change();
    }
    if (rules.mode == MODE_TURBO)
        return 1;
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        if (holding[seat] && (uint8_t)(clock_frames() - held_since[seat]) >= clock_rate()) {
            holding[seat] = 0;
            return 0;
        }
    }
    return 1;
}

static void set_intent(void)
{
    Intent intent = rider_heading[seat];
    uint8_t queue;

    if (turn_count[seat]) {
        --turn_count[seat];
        queue = turns[seat];
        intent = queue & INTENT_HEADING;
        queue >>= 2;
        turns[seat] = queue;
    }
    if (rules.mode == MODE_TURBO) {
        intent |= powers[seat];
        powers[seat] = 0;
        if (controls_held[riding_pad[seat]] & BUTTON_FIRE)
            intent |= INTENT_BOOST;
    }
    rider_intent[seat] = intent;
}

uint8_t steering_tick(void)
{
    if (!take_changes())
        return 0;
    for (seat = 0; seat != MAX_RIDERS; ++seat)
        if (riding_pad[seat] != NO_PAD)
            set_intent();
    return 1;
}
