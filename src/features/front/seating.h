/* Who sits where in the lobby. */
#ifndef FRONT_SEATING_H
#define FRONT_SEATING_H

#include <stdint.h>

/* Starts afresh, with pad_number leading from the first seat. */
void seating_open(void);

/* Whether pad_number neither leads nor has a seat, and so may only join. */
uint8_t seating_is_stranger(void);

/* Gives pad_number the first free seat, and returns it. With none free it returns 0. */
uint8_t seating_join(void);

/* Moves pad_number to a seat, unless a person is in it. */
void seating_take(uint8_t seat);

/* Frees pad_number's seat, if it has one. */
void seating_leave(void);

/* The seat whose person has been asked whether to leave it, or NO_SEAT. */
extern uint8_t seating_asked;

/* What is in a seat, in the first line of the text. */
const char *seating_text(uint8_t seat);

#endif
