/* When a lead in room is enough to end a round. */
#ifndef ROOMS_VERDICT_H
#define ROOMS_VERDICT_H

#include "game/round.h"

/* Whether the walls will stand, and keep everybody in, for as long as the round can last. */
uint8_t verdict_is_possible(void);

/* Whether one side's room in survey_rooms[] is over ten cells more than twice every rival's. */
uint8_t verdict_has_lead(void);

/*
 * The side that has it, or ROUND_RUNNING if its rider has since ridden into a corner. It floods
 * that room again in one go, which is slow only if the room is still large, and then the round is
 * over.
 */
Outcome verdict_confirm(void);

#endif
