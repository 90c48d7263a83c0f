/* The chosen arena at half its size. */
#ifndef FRONT_CARDS_PICTURE_H
#define FRONT_CARDS_PICTURE_H

/* Sets the rules from the settings, and spoils the grid. */
void picture_draw(void);

#endif
