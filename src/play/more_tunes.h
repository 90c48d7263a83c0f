/*
 * The choice of a round's music. An image that goes without it has no disk/music/more_tunes either.
 */
#ifndef PLAY_MORE_TUNES_H
#define PLAY_MORE_TUNES_H

#include <stdint.h>

/*
 * Returns how far past TUNE_RIDE the tune is. Two take turns, and a third plays at match point.
 * After a pause it is the same one.
 */
uint8_t more_tunes_choose(void);

#endif
