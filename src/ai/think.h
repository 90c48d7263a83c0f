/* What ai_think() hands to the rider whose turn it is to think. */
#ifndef AI_THINK_H
#define AI_THINK_H

#include "game/riders.h"

/* Thinking is paid for in work, not time, so that every machine plays the same moves. */
typedef uint16_t Work;
enum { CYCLES_PER_WORK = 16 }; /* of a C64 */

extern uint8_t think_seat;
extern Work think_budget;

/* Puts the grid's cursor on the cell next to the thinking rider. */
void think_look(Heading heading);

Heading rookie_steer(void);
Heading hunter_steer(void);

#endif
