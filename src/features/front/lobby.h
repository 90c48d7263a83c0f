/* The main menu, where people join and choose what to play. */
#ifndef FRONT_LOBBY_H
#define FRONT_LOBBY_H

/* Runs it, led by pad_number, until the players go back to the title. */
void lobby_run(void);

#endif
