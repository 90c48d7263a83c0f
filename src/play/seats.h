/* Who sits where: the people who have joined, and the computer riders of the other seats. */
#ifndef PLAY_SEATS_H
#define PLAY_SEATS_H

#include "ai/ai.h"

enum { NO_PAD = 0xff, NO_SEAT = 0xff };

/* The pad that came in from the title. It can always work the menus. */
extern uint8_t leading_pad;

/* For the match being played: the pad that steers each seat, or NO_PAD. */
extern uint8_t riding_pad[MAX_RIDERS];

/* Starts afresh, with pad_number leading from the first seat. */
void seats_open(void);

/* Seats pad_number if it is new and there is room. Returns 0 if it may already work the menus. */
uint8_t seats_join(void);

/* Moves pad_number to a seat, unless a person is in it. */
void seats_take(uint8_t seat);

/* Takes the person out of a seat. Returns 0 if there was none. */
uint8_t seats_release(uint8_t seat);

/* Whether a seat must be filled: there are no gaps, at least two riders, and four for teams. */
uint8_t seats_needed(uint8_t seat);

/* The level that rides in a filled seat if no person does. */
Level seats_level(uint8_t seat);

/* What is in a seat of the lobby, in the first line of the text. */
const char *seats_text(uint8_t seat);

/* Empties the seats of the coming match, for seats_add_*() to fill. */
void seats_clear(void);
void seats_add_person(uint8_t pad);
void seats_add_computer(Level level);

/* Fills the seats of the coming match from the lobby. */
void seats_fill(void);

/* Who rides in a seat of the match, in the first line of the text. */
const char *seats_rider_text(uint8_t seat);

#endif
