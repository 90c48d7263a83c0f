/*
 * Values a territory by what one rider could really fill. Cut cells divide the floor into chambers.
 * A rider that leaves a chamber through a cut cannot come back, so only the best chain of chambers
 * counts; and a ride alternates the chequerboard's colours, so a surplus of one colour is lost.
 */
#ifndef LADDER_CHAMBERS_H
#define LADDER_CHAMBERS_H

#include "bitboard.h"

typedef struct {
    const Bitboard *floor;
    Bitboard cuts;
    int cell_value; /* of a cell that can be filled */
    int edge_value; /* of a pair of adjacent floor cells */
} Chambers;

/*
 * Finds the cuts of chambers->floor: cells with floor on two sides that does not meet round them.
 */
void chambers_find_cuts(Chambers *chambers);

/* The value of the best chain within `territory`, from `head`. */
int chambers_value(const Chambers *chambers, const Bitboard *territory, Spot head);

/* An estimate of how many moves a rider alone on `floor` can make. */
int chambers_longest_ride(const Bitboard *floor, Spot head);

#endif
