/* What is shown between rounds. */
#ifndef PLAY_RESULT_H
#define PLAY_RESULT_H

#include "platform.h"

/* Sets the phrase to name the side that has won the match, or else the last round. */
void result_phrase(void);

/* The tune that goes with it. */
Tune result_jingle(void);

/* Shows the phrase over the scored round. Returns 0 if the players quit. */
uint8_t result_show(Tune jingle);

/* Shows it for a moment in which no press counts, so that a nervous thumb cannot dismiss it. */
void result_hold(void);

/* The plain way to wait there: it offers the round's replay. */
uint8_t result_await_choice(void);

/* How long a result shows where no press is waited for. */
enum { RESULT_TENTHS = 20 };

#endif
