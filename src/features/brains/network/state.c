/* The variables and the table that neurons.c and its kernel share. */
#include "features/brains/network/neurons.h"

#define UP(change, weight) (((change) * (weight) + 2) / 4)
#define DOWN(c)                                                                                    \
    -UP(c, 8), -UP(c, 7), -UP(c, 6), -UP(c, 5), -UP(c, 4), -UP(c, 3), -UP(c, 2), -UP(c, 1)
#define ROW(c) DOWN(c), 0, UP(c, 1), UP(c, 2), UP(c, 3), UP(c, 4), UP(c, 5), UP(c, 6), UP(c, 7)

const int8_t SYNAPSE_EFFECT[256] = {ROW(0),  ROW(1),  ROW(2),  ROW(3), ROW(4),  ROW(5),
                                    ROW(6),  ROW(7),  ROW(8),  ROW(9), ROW(10), ROW(11),
                                    ROW(12), ROW(13), ROW(14), ROW(15)};

Brain brain;
uint8_t neuron_potential[MAX_NEURONS], neuron_activity[MAX_NEURONS];
uint8_t neuron_silenced = NO_NEURON;
Work neurons_work;
