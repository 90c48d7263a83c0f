/*
 * Positions as drawings, with their border:
 *
 *   #  solid     ^ > v <  a living rider         a b c d  a rider's wall
 *   .  floor     X        a crashed rider's head   *      burnt wall
 *
 * The riders are A, B, C and D in reading order. A RULE is played in every view of its drawing:
 * with the riders in every order of seats, and the arena mirrored and turned in all eight ways.
 */
#ifndef UNIT_POSITION_H
#define UNIT_POSITION_H

#include "game/grid.h"
#include "game/round.h"
#include "test.h"

enum { A, B, C, D };
enum { SEATINGS = 24, SYMMETRIES = 8, VIEWS = SEATINGS * SYMMETRIES };

#define RULE(name) TEST_RUN_BY(in_every_view, name)
void in_every_view(TestBody *body);

/* View 0 is the drawing as it stands. Takes effect at the next given(). */
void choose_view(unsigned view);

#define ROWS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Begins a round under the present rules. With teams, A and C ride against B and D. */
#define given(...) given_rows(ROWS(__VA_ARGS__))
void given_rows(const char *const *rows);

/* From the drawing's terms to the game's, and back. Other hits and outcomes pass unchanged. */
uint8_t seat_of(uint8_t rider);
uint8_t rider_in(uint8_t seat);
Heading heading_in_game(Heading drawn);
Heading heading_as_drawn(Heading heading);
void put_cursor(uint8_t column, uint8_t row);

/* The intent stands until the next. */
void steer(uint8_t rider, Intent intent);
void ticks(unsigned count);

#define expect_arena(...) expect_rows(ROWS(__VA_ARGS__))
void expect_rows(const char *const *rows);

/* ROUND_RUNNING, ROUND_DRAWN, or a rider of the winning side. */
void expect_round(uint8_t outcome);
void expect_alive(uint8_t rider);

/* `into` is a rider, or HIT_SCENERY. */
void expect_crashed(uint8_t rider, uint8_t into);

#endif
