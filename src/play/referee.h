/* Warns of the closing border, and ends the rounds that are not worth riding out. */
#ifndef PLAY_REFEREE_H
#define PLAY_REFEREE_H

#include "game/round.h"

typedef uint8_t RoundEvent;
enum {
    ROUND_BEGINS,  /* or a replay has caught up with its end */
    ROUND_GOES_ON, /* after a tick that is ridden live */
    ROUND_RESUMES, /* after a pause */
    ROUND_IS_AWARDED,
    ROUND_ENDS
};

/*
 * An entry that is told each event if rules.call is set. It may answer ROUND_GOES_ON with a winner.
 */
extern Outcome (*referee_of_rooms)(RoundEvent event);

/* Tells it. Returns its answer, or ROUND_RUNNING. */
Outcome referee_tell(RoundEvent event);

/* Call after each tick that is ridden live. It may award the round. */
void referee_tick(void);

/* Ends a running round for a side or as a draw, and shows why. */
void referee_award(Outcome outcome);

/* The occasion's draw_score, for a part that is not within reach of it. */
void referee_draw_score(void);

#endif
