/* What a panel can ask of the brain in use, about the last glance. */
#ifndef BRAIN_INSPECT_H
#define BRAIN_INSPECT_H

#include "brain/settle.h"

/* A neuron's receptive field: its weight from an input, or 0 if it does not see that. */
int8_t inspect_sight(uint8_t neuron, uint8_t input);

/* The weight from one neuron to another, or 0 if it does not feed it. */
int8_t inspect_synapse(uint8_t from, uint8_t to);

/*
 * Puts the grid's cursor, perhaps off the grid, on the cell of a close-up input. It counts from
 * where think_seat is now, so ask before the move is played.
 */
void inspect_cell(uint8_t input);

/* The side that would be picked with this neuron silenced. Then settles again without that. */
uint8_t inspect_pick_without(uint8_t neuron);

#endif
