/* The people at a machine during a call. They read its screen and work its pads, a pad each. */
#include "inside.h"

#include "game/arena.h"
#include "game/round.h"
#include "ui/controls.h"

enum { RECKLESS_AFTER_TICKS = 150, GLANCE_FRAMES = 8, SUMMARY_FRAMES = 120 };

uint64_t luck;

static Heading stick[LINK_MAX_PEOPLE];
static Buttons taps[LINK_MAX_PEOPLE]; /* for the next frame alone */
static uint32_t menu_frames, hold_frames;

static bool shows(const char *text)
{
    return row_showing(self, text) >= 0;
}

static bool is_leaving(void)
{
    const Script *const script = &self->script;

    return (script->leave_at_frame && self->story.frames >= script->leave_at_frame) ||
           (script->leave_at_tick && self->story.ticks >= script->leave_at_tick);
}

static bool is_floor(Heading heading)
{
    const uint8_t x = grid_x;
    const uint8_t y = grid_y;

    grid_step(heading);
    const bool floor = arena_has_cursor() && grid_get() == CELL_FLOOR;
    grid_x = x;
    grid_y = y;
    return floor;
}

/* Looks ahead from where the rider will be when the intent is played, and mostly avoids walls. */
static Heading steer(uint8_t person)
{
    const uint8_t seat = link_near_seat[person];
    Heading heading = link_heading[person];

    grid_x = rider_x[seat];
    grid_y = rider_y[seat];
    for (uint8_t ahead = 0; ahead != link_planned && arena_has_cursor(); ++ahead)
        grid_step(sent_intent(person, ahead) & INTENT_HEADING);
    if (round_ticks < RECKLESS_AFTER_TICKS && (!is_floor(heading) || !random_below(&luck, 6))) {
        heading = random_below(&luck, 2) ? LEFT_OF(heading) : RIGHT_OF(heading);
        if (!is_floor(heading))
            heading = REVERSE_OF(heading);
    }
    return heading;
}

void people_decide(void)
{
    static const Buttons POWERS[] = {BUTTON_FIRE, BUTTON_FIRE, BUTTON_SECOND,
                                     BUTTON_FIRE | BUTTON_SECOND};
    const bool has_powers = rules.mode == MODE_TURBO || rules.mode == MODE_ARCADE;

    for (uint8_t person = 0; person != self->script.people; ++person) {
        const uint32_t power = random_below(&luck, 30);

        stick[person] = steer(person);
        taps[person] = has_powers && power < sizeof POWERS ? POWERS[power] : 0;
    }
    if (self->script.pause_every && !random_below(&luck, self->script.pause_every))
        taps[0] |= BUTTON_PAUSE;
}

bool people_meant(uint8_t person, Intent intent)
{
    const bool is_steering = self->script.matches && link_status == LINK_UP && !is_leaving();

    return !is_steering || (intent & INTENT_HEADING) == stick[person];
}

bool people_may_pause(void)
{
    return self->script.pause_every || is_leaving();
}

/* A menu takes a press at every glance for hammering, and ignores it. */
static bool must_rest(void)
{
    return controls_guarded[0] && controls_unrested[0];
}

/* By whichever way out the screen offers. */
static Buttons leave(void)
{
    if (shows("HOLD FIRE TO LEAVE"))
        return (hold_frames++ % (host_rate + GLANCE_FRAMES)) ? BUTTON_FIRE : 0;
    hold_frames = 0;
    if (self->story.frames % GLANCE_FRAMES || must_rest())
        return 0;
    if (shows("QUIT"))
        return shows("> QUIT <") ? BUTTON_FIRE : BUTTON_DOWN;
    return shows("REMATCH") ? BUTTON_SECOND : BUTTON_PAUSE;
}

/* Ends a pause, or answers a match's summary, in their own time. */
static Buttons go_on(void)
{
    if (self->story.frames % GLANCE_FRAMES)
        return 0;
    if (self->script.is_eager && (shows("WINS THE ROUND") || shows("A DRAW")))
        return BUTTON_FIRE;
    menu_frames += GLANCE_FRAMES;
    if (shows("RESUME"))
        return menu_frames > self->script.pause_frames && !must_rest() ? BUTTON_FIRE : 0;
    if (!shows("REMATCH"))
        menu_frames = 0;
    if (menu_frames < SUMMARY_FRAMES)
        return 0;
    return self->story.matches == self->script.matches ? BUTTON_SECOND : BUTTON_FIRE;
}

void people_press(void)
{
    static const Buttons BUTTON_OF[HEADINGS] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};

    for (uint8_t person = 0; person != self->script.people; ++person) {
        Buttons buttons = 0;

        if (is_riding && !is_leaving())
            buttons = BUTTON_OF[stick[person]] | taps[person];
        else if (!person)
            buttons = is_leaving() ? leave() : go_on();
        taps[person] = 0;
        host_hold(person, buttons);
    }
}
