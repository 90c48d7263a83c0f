/* Explosions. Their sparks fly over the floor only, so they never hide a wall or a rider. */
#ifndef UI_EXPLOSIONS_H
#define UI_EXPLOSIONS_H

#include <stdint.h>

/* The grid's row of the latest one. */
extern uint8_t explosions_last_y;

/* Draws the next picture of each, by its wreck's age. */
void explosions_draw(void);

#endif
