/* The rooms' sizes, in place of the score bar. */
#ifndef ROOMS_SIZES_H
#define ROOMS_SIZES_H

#include <stdint.h>

/* BAR_SIZES until the score is whole again. */
enum { BAR_SCORE, BAR_SIZES };
extern uint8_t sizes_bar;

/* Begins to draw survey_rooms[] there, for BAR_SIZES, or else to bring the score back. */
void sizes_want(uint8_t bar);

/* Draws a little of it, and adds its work to budget_owed. Returns 0 if there is no more to do. */
uint8_t sizes_draw(void);

#endif
