/* The state of a game, in one line. */
#ifndef SIM_STATE_H
#define SIM_STATE_H

/*
 * Prints, in decimal: match_rounds, round_ticks, grid_hash, round_hash(), and a hash of all else
 * that the game shows of its riders.
 */
void state_print(void);

#endif
