/* The arena SCATTER. */
#ifndef GAME_VARIETY_SCATTER_H
#define GAME_VARIETY_SCATTER_H

/*
 * Puts blocks on an open floor, the same in both mirrors. None touches another or the border, so
 * no floor is ever shut off, and none is in the way of a start in rider_x[] and rider_y[].
 */
void scatter_obstacles(void);

#endif
