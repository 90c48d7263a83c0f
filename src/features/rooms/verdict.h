/* When a lead in room is enough to end a round. */
#ifndef ROOMS_VERDICT_H
#define ROOMS_VERDICT_H

#include "game/round.h"

/* A clear lead is more than the runner-up's room over LEAD_SHARE, plus LEAD_CELLS. */
enum { LEAD_SHARE = 4, LEAD_CELLS = 10 };

/* Whether the walls will stand, and keep everybody in, for as long as the round can last. */
uint8_t verdict_is_possible(void);

/* The side that has a clear lead in survey_rooms[], or ROUND_RUNNING. */
Outcome verdict_find(void);

#endif
