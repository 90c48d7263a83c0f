/* The end of a match: each rider's wins, and who crashed into whose wall. */
#ifndef UI_SUMMARY_H
#define UI_SUMMARY_H

#include <stdint.h>

/* Saves the records too. Returns whether the players want a rematch. */
uint8_t summary_show(void);

#endif
