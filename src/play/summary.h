/* The end of a match: each rider's wins, and who crashed into whose wall. */
#ifndef PLAY_SUMMARY_H
#define PLAY_SUMMARY_H

#include <stdint.h>

/* Saves the records too. Returns whether the players want a rematch. */
uint8_t summary_show(void);

#endif
