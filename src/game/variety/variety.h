/*
 * What makes one round's floor differ from the next: TOUR, SCATTER and changing starts. All of it
 * follows from the match's seed and the round's number. An image may go without this folder, and
 * one that has it keeps it in the catalogue's part.
 */
#ifndef GAME_VARIETY_VARIETY_H
#define GAME_VARIETY_VARIETY_H

#include <stdint.h>

enum { SCATTER_ID = 0x0bd6, TOUR_ID = 0x6b2a };

/* How many places this adds to the catalogue, after the drawn arenas: SCATTER, TOUR and own.h's. */
uint8_t variety_count(void);

/*
 * Points catalogue_layout at one of them. The first two's walls are only a picture, for the lobby.
 */
void variety_open(uint8_t place);

/* Copies the arena that the rules name to own_draft. */
void variety_copy_to_draft(void);

/* Before a round is laid. On a tour, this moves catalogue_laid to the round's arena. */
void variety_choose(uint8_t round_number);

/* Once the walls are laid: moves the starts in rider_x[] and rider_y[], and scatters obstacles. */
void variety_lay(void);

#endif
