/* Which parts are in memory. `catalogue` fills these in, once the game is linked. */
#ifndef WINDOW_H
#define WINDOW_H

#include "platform.h"

enum { WINDOW_PARTS = 10, WINDOW_MARK_SIZE = 4 };

/* A home part is one that the game starts with, and has back whenever main.c goes on. */
enum { WINDOW_HOME = 0x01, WINDOW_ABSENT = 0x80 };
extern uint8_t window_state[WINDOW_PARTS];

/* Each part's addresses, with what unpacking it takes beyond its end. */
extern uint16_t window_start[WINDOW_PARTS], window_top[WINDOW_PARTS];

/* What the files of this build begin with. */
extern uint8_t window_mark[WINDOW_MARK_SIZE];

/* The part that the last part_reach() lacked. */
extern Part window_wanted;

#endif
