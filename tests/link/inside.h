/* What the files that are linked into a machine share. */
#ifndef TESTS_LINK_INSIDE_H
#define TESTS_LINK_INSIDE_H

#include "machine.h"

extern Machine *self;

/* ---- watcher.c ---- */

/* From the countdown's start to the last tick before a pause or the round's end. */
extern bool is_riding;

/* What a person has sent for the tick that is so many ahead. */
Intent sent_intent(uint8_t person, uint8_t ahead);

/* ---- people.c ---- */

extern uint64_t luck;

/* Chooses each person's next move, which reaches the pads in the next frame. */
void people_decide(void);

/* Whether this is the heading that a person's stick asked for. */
bool people_meant(uint8_t person, Intent intent);

bool people_may_pause(void);

/* Works the pads, once in each frame of a call. */
void people_press(void);

#endif
