#define _GNU_SOURCE
#include "menus.h"

#include "ui/controls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 40, PATIENCE = 2 * 60 * 60 };

static const Tile *find_in_row(const Machine *machine, int row, const char *text)
{
    Tile tiles[PORT_COLUMNS];
    size_t length = 0;

    for (; text[length]; ++length)
        tiles[length] = TILE_OF_CHARACTER(text[length]);
    return memmem(machine->screen->tiles[row], PORT_COLUMNS, tiles, length);
}

int row_showing(const Machine *machine, const char *text)
{
    for (int row = 0; machine->screen && row != SCREEN_ROWS; ++row)
        if (memchr(machine->screen->tiles[row], TILE_OF_CHARACTER(*text), PORT_COLUMNS) &&
            find_in_row(machine, row, text))
            return row;
    return -1;
}

bool shows(unsigned end, const char *text)
{
    return row_showing(&pair[end], text) >= 0;
}

static void give_up(unsigned end, const char *complaint, const char *text)
{
    for (int row = 0; pair[end].screen && row != SCREEN_ROWS; ++row) {
        for (int column = 0; column != PORT_COLUMNS; ++column) {
            const Tile tile = pair[end].screen->tiles[row][column];

            putchar(tile >= TILE_RIDERS ? '~' : tile < ' ' ? tile + '@' : tile);
        }
        putchar('\n');
    }
    printf("on machine %u, %s %s\n", end, complaint, text);
    exit(EXIT_FAILURE);
}

void await_text(unsigned end, const char *text)
{
    for (unsigned frames = 0; !shows(end, text); ++frames) {
        if (frames == PATIENCE)
            give_up(end, "the screen never showed", text);
        pair_run_frames(end, 1);
    }
}

void tap(unsigned end, uint8_t pad, Buttons buttons)
{
    if (buttons & (BUTTON_FIRE | BUTTON_SECOND))
        pair_run_frames(end, REST_FRAMES);
    pair[end].hold(pad, buttons);
    pair_run_frames(end, 1);
    pair[end].hold(pad, 0);
    pair_run_frames(end, BOUNCE_FRAMES + 1);
}

/* The cursor's left arrow is the next mark after the label. */
static bool has_cursor(const Machine *machine, const char *label)
{
    const int row = row_showing(machine, "<");
    const Tile *tile = row < 0 ? NULL : find_in_row(machine, row, label);

    if (!tile)
        return false;
    for (tile += strlen(label); *tile == TILE_FLOOR; ++tile) {
    }
    return *tile == TILE_OF_CHARACTER('<');
}

/* Up is the shorter way to the foot of the lobby. */
void point_at(unsigned end, const char *label)
{
    for (unsigned steps = 0;; ++steps) {
        if (has_cursor(&pair[end], label))
            return;
        if (steps == MOST_STEPS)
            give_up(end, "the cursor never reached", label);
        tap(end, 0, BUTTON_UP);
    }
}

void choose(unsigned end, const char *label)
{
    point_at(end, label);
    tap(end, 0, BUTTON_FIRE);
}

void step(unsigned end, const char *label, unsigned times)
{
    for (; times; --times) {
        point_at(end, label);
        tap(end, 0, BUTTON_RIGHT);
    }
}

/* Presses fire until it is heeded. */
static void press_for(unsigned end, const char *text)
{
    for (unsigned steps = 0; !shows(end, text); ++steps) {
        if (steps == MOST_STEPS)
            give_up(end, "fire never led to", text);
        tap(end, 0, BUTTON_FIRE);
        pair_run_frames(end, 2);
    }
}

void enter_lobby(unsigned end)
{
    pair_power_on(end);
    await_text(end, "PRESS FIRE");
    press_for(end, "GET READY");
    for (uint8_t pad = 1; pad < pair[end].script.people; ++pad)
        tap(end, pad, BUTTON_FIRE);
}

void enter_link_menu(unsigned end)
{
    const Script *const script = &pair[end].script;

    choose(end, "LINK");
    await_text(end, "EXTRA RIDER");
    step(end, "EXTRA RIDER", (Level)(script->extra_rider + 1));
    step(end, "LINE", script->line);
    if (script->line == LINE_CABLE || !*script->address)
        return;
    choose(end, "ADDRESS");
    pair[end].typing = script->address;
    pair_run_frames(end, (unsigned)strlen(script->address) + 1);
    pair[end].typing = "\r";
    await_text(end, "EXTRA RIDER");
}

void make_call(uint32_t seed)
{
    static const char *const LABELS[] = {[ROLE_HOST] = "HOST", [ROLE_GUEST] = "JOIN"};
    uint64_t luck = seed;

    for (unsigned end = 0; end != ENDS; ++end)
        point_at(end, LABELS[pair[end].script.role]);
    pair_start_line_clock();
    tap(0, 0, BUTTON_FIRE);
    pair_run_frames(1, 25 + random_below(&luck, 50));
    tap(1, 0, BUTTON_FIRE);
}

void call_by_scripts(uint32_t seed)
{
    for (unsigned end = 0; end != ENDS; ++end) {
        enter_lobby(end);
        enter_link_menu(end);
    }
    make_call(seed);
}

bool play_scripts(const Faults *faults, uint32_t seed)
{
    pair_open_line(faults, seed);
    call_by_scripts(seed);
    return pair_finish();
}
