#include "play/steering.h"

#include "game/mode.h"
#include "game/round.h"
#include "play/seats.h"
#include "ui/controls.h"

#include <string.h>

enum {
    DIRECTIONS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT,
    ONLOOKER = MAX_RIDERS, /* in place of a seat, for a leading pad that has none */
    MAX_TURNS = 3          /* that can wait for their ticks; a further one is dropped */
};

static const Buttons BUTTON_OF[HEADINGS] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};

static uint8_t seat;
static uint8_t seat_of_pad[PORT_PADS];
static Buttons directions;
static Heading side;
static uint8_t pause_wanted;

static Heading planned[MAX_RIDERS];   /* the heading after the waiting turns */
static Buttons stick[MAX_RIDERS];     /* the directions that are held */
static Buttons spent[MAX_RIDERS];     /* held directions that have had their effect */
static uint8_t holding[ONLOOKER + 1]; /* fire went down in this round, and still is */
static uint8_t held_since[ONLOOKER + 1];

/* What has been asked for, and waits for its tick. */
static struct {
    uint8_t turn_count[MAX_RIDERS];
    uint8_t turns[MAX_RIDERS]; /* two bits each, the next lowest */
    Intent powers[MAX_RIDERS];
} waiting;

static void queue_turn(void)
{
    uint8_t ahead = waiting.turn_count[seat];
    uint8_t queue = side;

    if (ahead == MAX_TURNS)
        return;
    ++ahead;
    waiting.turn_count[seat] = ahead;
    while (--ahead)
        queue <<= 2;
    queue += waiting.turns[seat];
    waiting.turns[seat] = queue;
    planned[seat] = side;
}

/* Each direction counts once for as long as it is held, so a diagonal cannot zigzag. */
static void move_stick(void)
{
    const Heading ahead = planned[seat];
    Buttons onward = BUTTON_OF[ahead];
    Buttons across;
    Buttons used = spent[seat];

    stick[seat] = directions;
    if (!directions) {
        spent[seat] = 0;
        return;
    }
    onward &= directions;
    used &= directions;
    across = directions;
    across -= used;
    if (ahead & 1) {
        across &= BUTTON_UP | BUTTON_DOWN;
        side = across == BUTTON_UP ? NORTH : SOUTH;
    } else {
        across &= BUTTON_LEFT | BUTTON_RIGHT;
        side = across == BUTTON_LEFT ? WEST : EAST;
    }
    /* A diagonal whose first contact has only just asked for a turn is still that one push. */
    if (onward && waiting.turn_count[seat])
        across = 0;
    if (across)
        queue_turn();
    used += across;
    used |= onward;
    spent[seat] = used;
}

static void ask_for_powers(void)
{
    const Heading back = REVERSE_OF(planned[seat]);
    const Buttons pulled_back = BUTTON_OF[back] | BUTTON_FIRE;
    Intent power = waiting.powers[seat];

    if (controls_fresh & BUTTON_FIRE)
        power |= rules.mode == MODE_TURBO ? INTENT_BOOST : INTENT_FIRE;
    if ((controls_fresh & BUTTON_SECOND) || pad_buttons == pulled_back)
        power |= INTENT_TELEPORT;
    waiting.powers[seat] = power;
}

static void time_fire(void)
{
    uint8_t now;

    if (controls_fresh & BUTTON_FIRE) {
        now = clock_frames();
        holding[seat] = 1;
        held_since[seat] = now;
    } else if (!(pad_buttons & BUTTON_FIRE)) {
        holding[seat] = 0;
    }
}

void steering_listen(void)
{
    while (controls_next()) {
        if (controls_fresh & BUTTON_PAUSE)
            pause_wanted = 1;
        seat = seat_of_pad[pad_number];
        if (seat == NO_SEAT) {
            seat = ONLOOKER;
            if (pad_number == leading_pad)
                time_fire();
            continue;
        }
        if (rules.mode != MODE_TURBO)
            time_fire();
        if (controls_fresh)
            ask_for_powers();
        directions = pad_buttons & DIRECTIONS;
        if (directions != stick[seat])
            move_stick();
    }
}

void steering_forget(void)
{
    memset(&waiting, 0, sizeof waiting);
}

void steering_begin(void)
{
    uint8_t pad;

    controls_flush();
    memset(seat_of_pad, NO_SEAT, sizeof seat_of_pad);
    memset(holding, 0, sizeof holding);
    pause_wanted = 0;
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        if (!waiting.turn_count[seat])
            planned[seat] = rider_heading[seat];
        spent[seat] = 0;
        pad = riding_pad[seat];
        if (pad != NO_PAD) {
            seat_of_pad[pad] = seat;
            directions = controls_held[pad] & DIRECTIONS;
            move_stick();
        }
    }
}

/* One who has crashed may lean on fire, and must not stop a person who is still riding. */
static void notice_long_fire(void)
{
    uint8_t frames;

    for (seat = 0; seat != ONLOOKER + 1; ++seat) {
        if (!holding[seat])
            continue;
        frames = clock_frames();
        frames -= held_since[seat];
        if (frames < clock_rate())
            continue;
        holding[seat] = 0;
        if (seat == ONLOOKER || round_sprint || rider_alive[seat])
            pause_wanted = 1;
    }
}

static void set_intent(void)
{
    Intent intent = planned[seat];
    uint8_t count = waiting.turn_count[seat];
    uint8_t queue;

    if (count) {
        --count;
        waiting.turn_count[seat] = count;
        queue = waiting.turns[seat];
        intent = queue & INTENT_HEADING;
        queue >>= 2;
        waiting.turns[seat] = queue;
    }
    intent += waiting.powers[seat];
    waiting.powers[seat] = 0;
    if (rules.mode == MODE_TURBO && (controls_held[riding_pad[seat]] & BUTTON_FIRE))
        intent |= INTENT_BOOST;
    rider_intent[seat] = intent;
}

uint8_t steering_tick(void)
{
    steering_listen();
    notice_long_fire();
    if (pause_wanted) {
        pause_wanted = 0;
        return 0;
    }
    for (seat = 0; seat != MAX_RIDERS; ++seat)
        if (riding_pad[seat] != NO_PAD)
            set_intent();
    mode_call(HOOK_STEER);
    return 1;
}
