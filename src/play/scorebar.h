/* The wins above the arena, and in Turbo mode the energy bars in its bottom border. */
#ifndef PLAY_SCOREBAR_H
#define PLAY_SCOREBAR_H

void scorebar_draw_wins(void);

/* Draws the energy bars whole, unless they would cover a caption. */
void scorebar_draw_energy(void);

/* Draws only those cells of them that have changed. */
void scorebar_update_energy(void);

#endif
