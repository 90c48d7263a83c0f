/* What a player does, with the first pad. */
#ifndef UI_TEST_PLAYER_H
#define UI_TEST_PLAYER_H

#include "game/match.h"
#include "machine.h"

enum { ORANGE, CYAN, GREEN, VIOLET };

/* Powers on, and presses fire at the title. */
void enter_lobby(void);

/* Moves a menu's cursor to the row with this label. */
void point_at(const char *label);
void choose(const char *label);

/* Steps a setting until it shows the value. */
void set(const char *label, const char *value);

void expect_row(const char *label, const char *value);

/* set(), from the lobby, on the page of options. */
void set_option(const char *label, const char *value);

/* Waits out a countdown. The next tick is a whole tick away. */
void await_go(void);

/* From the lobby to the start of the first round, with fixed starts. */
void start(void);

/* From power-off to the start of a duel's first round. */
void start_duel(const char *rival);

/* Returns in the frame of the last of so many ticks. */
void ride(unsigned ticks);

/* Rides until the seats in this mask have crashed, by walling them in, and the result waits. */
void crash(unsigned seats);

#define SEAT(seat) (1U << (seat))

#endif
