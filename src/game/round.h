/* A round: the tick, and who is left after it. */
#ifndef GAME_ROUND_H
#define GAME_ROUND_H

#include "game/riders.h"

/* The side that took the round, or one of these. */
typedef uint8_t Outcome;
enum { ROUND_DRAWN = MAX_RIDERS, ROUND_RUNNING };

DECLARE_HOT(Outcome, round_outcome);
extern uint8_t round_crashes; /* how many riders crashed in the last tick */

/* Past 65,535 it goes back to 32,768, so a long round stays long. */
DECLARE_HOT(uint16_t, round_ticks);

/* The ticks left of the computer riders' sprint, or 0 if there is none: see ai/sprint.h. */
extern uint8_t round_sprint;

/* Starts a round on the arena as it stands, once rules.riders riders have been spawned. */
void round_begin(void);

/* Plays rider_intent[]. The grid then lists what changed. */
void round_tick(void);

/* The tick's two halves, so that a view can show the riders before it deals with the wrecks. */
void round_move(void);
void round_settle(void);

/* Ends the round for a side, or as a draw. Whoever loses by it is wrecked, with no explosion. */
void round_award(Outcome outcome);

/* Equal on any two machines that have played the same round. */
uint16_t round_hash(void);

#endif
