/*
 * Measures each rider's room, a few cells at a time. It floods a copy of the plan, so all that it
 * finds is true of the one tick on which it began.
 */
#ifndef ROOMS_SURVEY_H
#define ROOMS_SURVEY_H

#include "game/rules.h"

typedef uint8_t Finding;
enum { SURVEY_UNFINISHED, SURVEY_APART, SURVEY_TOGETHER };

/* By seat, after SURVEY_APART. A rider between two rooms can take only one: this is the larger. */
extern uint16_t survey_rooms[MAX_RIDERS];

/* Of one seat's room, or of all. Only a survey of all can find the riders together. */
enum { EVERY_SEAT = MAX_RIDERS };
void survey_begin(uint8_t seats);

/* Floods on, with each room's light in its rider's ink, and adds its work to budget_owed. */
Finding survey_step(void);

#endif
