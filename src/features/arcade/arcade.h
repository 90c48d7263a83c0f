/* Arcade: Classic with gaps in the walls, pick-ups, and crashed people who drop blocks. */
#ifndef ARCADE_ARCADE_H
#define ARCADE_ARCADE_H

/* Gives game/mode.h its hooks, which is all that a match needs to be played as Arcade. */
void arcade_install(void);

#endif
