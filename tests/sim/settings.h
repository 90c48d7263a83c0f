/* A seeded match, as a command line states it. */
#ifndef SIM_SETTINGS_H
#define SIM_SETTINGS_H

#include <stdint.h>

extern uint16_t settings_seed;
extern uint8_t settings_rounds; /* stop after this many, if nobody has won the match */
extern uint16_t settings_ticks; /* abandon a round after this many */

/*
 * Sets these, the rules and ai_level[] from NAME=NUMBER words, or explains and exits. The names
 * are seed, rounds, ticks, the fields of Rules but `riders`, and levels, which has a character a
 * rider: a level's number in the records, or `p` for a person.
 */
void settings_read(int argc, char **argv);

#endif
