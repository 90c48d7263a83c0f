/* Who sits where: the people who have joined, and the computer riders of the other seats. */
#ifndef PLAY_SEATS_H
#define PLAY_SEATS_H

#include "ai/ai.h"
#include "platform.h"

enum { NO_PAD = 0xff, NO_SEAT = 0xff };

/* The seats of a duel. */
enum { DUEL_PERSON, DUEL_RIVAL };

extern const char *const PAD_NAMES[PORT_PADS];

/* The pad that came in from the title. It can always work the menus. */
extern uint8_t leading_pad;

/* In the lobby: the pad that has taken each seat, or NO_PAD. */
extern uint8_t joined_pad[MAX_RIDERS];

/* For the match being played: the pad that steers each seat, or NO_PAD. */
extern uint8_t riding_pad[MAX_RIDERS];

/* Whether a seat must be filled: there are no gaps, at least two riders, and four for teams. */
uint8_t seats_needed(uint8_t seat);

/* Whether a seat will have a rider. */
uint8_t seats_is_filled(uint8_t seat);

/* The level that rides in a filled seat if no person does. */
Level seats_level(uint8_t seat);

/* Empties the seats of the coming match, for seats_add_*() to fill. */
void seats_clear(void);
void seats_add_person(uint8_t pad);
void seats_add_computer(Level level);

/* Fills the seats of the coming match from the lobby. */
void seats_fill(void);

/* Returns whether a pad has taken initials in the lobby, and leaves them in seats_initials. */
extern char seats_inked_name[];
#define seats_initials (seats_inked_name + 1)
uint8_t seats_find_initials(uint8_t pad);

/* A rider's initials, or else its colour, after the letter of its ink. */
const char *seats_name(uint8_t seat);

/* Who rides in a seat of the match, in the first line of the text. */
const char *seats_rider_text(uint8_t seat);

#endif
