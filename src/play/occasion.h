/*
 * What differs from one kind of match to another. A feature begins with plain_occasion() and
 * replaces what it needs to, with functions that are entries: see placement.h.
 */
#ifndef PLAY_OCCASION_H
#define PLAY_OCCASION_H

#include "platform.h"

typedef struct {
    /* The computer riders: once a round is laid out, and then before each tick. */
    void (*begin_round)(void);
    void (*think)(void);

    /* With each new picture of the arena. The score is drawn again once a round has been scored. */
    void (*draw_score)(void);
    void (*draw_surroundings)(void);

    /* Before a round's first tick, and again after a pause. Returns 0 if it is interrupted. */
    uint8_t (*count_in)(void);
    Buttons countdown_stops; /* the presses that interrupt a countdown */

    /* Returns on the beat with the people's intents set, or 0 if one of them interrupts. */
    uint8_t (*await_tick)(void);

    /* Once the tick is on its way to the screen, even a round's last. */
    void (*after_tick)(void);

    /* After an interruption. Returns 0 to quit. */
    uint8_t (*pause)(void);

    uint8_t (*is_over)(void);

    /* Once a round is over. Returns 0 if it must not count, which ends the match. */
    uint8_t (*confirm)(void);

    /* While a round's result shows. Returns 0 to quit. */
    uint8_t (*await_next_round)(void);
} Occasion;

extern Occasion occasion;

#endif
