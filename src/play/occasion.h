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

    /* Returns on the beat with the people's intents set, or 0 if one of them interrupts. */
    uint8_t (*await_tick)(void);
    Buttons countdown_stops; /* the presses that interrupt a countdown */

    /* After an interruption. Returns 0 to quit. */
    uint8_t (*pause)(void);

    uint8_t (*is_over)(void);

    /* While a round's result shows. Returns 0 to quit. */
    uint8_t (*await_next_round)(void);
} Occasion;

extern Occasion occasion;

#endif
