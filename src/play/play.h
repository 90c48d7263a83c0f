/* Plays a round on the screen. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include <stdint.h>

typedef uint8_t Occasion;
enum {
    OCCASION_MATCH,
    OCCASION_LINK,     /* its screens wait for no press, and save nothing */
    OCCASION_GAUNTLET, /* the round is over when the first seat crashes */
    OCCASION_DEMO,     /* any press ends it */
    OCCASION_DUEL,
    OCCASION_BRAIN /* a duel, with the brains fetched */
};

extern Occasion occasion;

/* Plays the match's next round from its countdown to its last crash. Returns 0 if it was quit. */
uint8_t play_round(void);

/* Lays out the next round and draws it, with the computer riders' first intents set. */
void play_begin_round(void);

/* Starts a dark screen with the arena and its bars. */
void play_draw_arena(void);
void play_draw_score(void);

/* Plays rider_intent[], and shows and sounds what happens. */
void play_tick(void);

/* Lets the explosions and the fuses of an ended round burn out. */
void play_aftermath(void);

/* Returns 0 if the players choose to quit. */
uint8_t play_pause(void);

#endif
