/* The end of a match: each rider's wins, and who crashed into whose wall. */
#ifndef PLAY_SUMMARY_H
#define PLAY_SUMMARY_H

#include <stdint.h>

/* Starts the page, dark. */
void summary_draw(void);

/*
 * Returns whether the players want one. It saves the records once it has been left alone for so
 * many tenths of a second, unless that is FOREVER.
 */
uint8_t summary_offer_rematch(uint8_t tenths);

#endif
