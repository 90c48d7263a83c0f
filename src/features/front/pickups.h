/* Arcade's pages. In an image without Arcade they are absent, and nothing leads to them. */
#ifndef FRONT_PICKUPS_H
#define FRONT_PICKUPS_H

/* Shows each pick-up's picture, what it does, and its switch, until BACK is chosen. */
void pickups_choose(void);

/* Finishes the page of help with Arcade's lines, and goes on to the pick-ups. */
void pickups_help(void);

#endif
