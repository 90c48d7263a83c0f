/* How long a rider that is alone could last. */
#ifndef TRAIN_CHAMBERS_H
#define TRAIN_CHAMBERS_H

#include "../ladder/bitboard.h"

/* An estimate: the best chain of chambers, each filled as far as the chequerboard allows. */
int chambers_longest_ride(const Bitboard *floor, Spot head);

#endif
