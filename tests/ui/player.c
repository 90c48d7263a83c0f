#include "player.h"

#include "game/grid.h"
#include "records/settings.h"

#include <stdio.h>
#include <string.h>

enum { MOST_STEPS = 20, MOST_VALUES = 100, PATIENCE = 1000 };

static uint16_t goes_heard;
static uint16_t awaited_tick;

void enter_lobby(void)
{
    power_on();
    tap(0, BUTTON_FIRE);
    await_text("GET READY");
}

/* What follows a label, from its first mark on. A narrow card has that in the next row. */
static const char *after_label(uint8_t row, const char *label)
{
    const char *text = strstr(screen_row(row), label);

    if (!text)
        return "";
    text += strlen(label);
    text += strspn(text, " ");
    if (*text && *text != '~')
        return text;
    text = screen_row(row + 1);
    return text + strspn(text, " ~");
}

/* With the cursor on it, what follows starts with this. */
static bool shows_after(const char *label, const char *start)
{
    for (uint8_t row = 0; row != SCREEN_ROWS - 1; ++row)
        if (strncmp(after_label(row, label), start, strlen(start)) == 0)
            return true;
    return false;
}

static bool has_cursor(const char *label)
{
    return shows_after(label, "<");
}

static bool is_set(const char *label, const char *value)
{
    char wanted[PORT_COLUMNS];

    (void)snprintf(wanted, sizeof wanted, "< %s ", value);
    return shows_after(label, wanted);
}

void expect_row(const char *label, const char *value)
{
    if (!shows_after(label, value) && !is_set(label, value))
        fail_on_screen("no row has the value", value);
}

void point_at(const char *label)
{
    for (unsigned steps = 0; !has_cursor(label); ++steps) {
        if (steps == MOST_STEPS)
            fail_on_screen("the cursor never reached", label);
        tap(0, BUTTON_DOWN);
    }
}

void choose(const char *label)
{
    point_at(label);
    tap(0, BUTTON_FIRE);
    run_frames(host_rate / 5U); /* for a save */
}

void set(const char *label, const char *value)
{
    point_at(label);
    for (unsigned steps = 0; !is_set(label, value); ++steps) {
        if (steps == MOST_VALUES)
            fail_on_screen("the setting never showed", value);
        tap(0, BUTTON_RIGHT);
    }
}

void set_option(const char *label, const char *value)
{
    choose("OPTIONS");
    set(label, value);
    choose("BACK");
}

static bool go_has_sounded(void)
{
    return host_effects[EFFECT_GO] != goes_heard;
}

void await_go(void)
{
    goes_heard = host_effects[EFFECT_GO];
    if (!run_until(go_has_sounded, PATIENCE))
        fail_on_screen("nothing happened", "the countdown");
}

void start(void)
{
    settings[SETTING_STARTS] = 0;
    choose("START");
    await_go();
}

void start_duel(const char *rival)
{
    enter_lobby();
    set("MODE", "DUEL");
    set("RIVAL", rival);
    start();
}

static bool tick_has_come(void)
{
    return round_ticks == awaited_tick;
}

void ride(unsigned ticks)
{
    awaited_tick = (uint16_t)(round_ticks + ticks);
    if (!run_until(tick_has_come, ticks * host_rate))
        fail_on_screen("nothing happened", "a tick");
}

static void wall_in(uint8_t seat)
{
    rider_energy[seat] = 0;
    for (Heading heading = 0; heading != HEADINGS; ++heading) {
        grid_x = rider_x[seat];
        grid_y = rider_y[seat];
        grid_step(heading);
        if (grid_get() == CELL_FLOOR)
            grid_put(CELL_OBSTACLE);
    }
}

void crash(unsigned seats)
{
    for (uint8_t seat = 0; seat != rules.riders; ++seat)
        if (seats & SEAT(seat))
            wall_in(seat);
    ride(1);
    await_text("FIRE:GO");
}
