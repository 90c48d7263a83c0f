/* What a panel can ask of the brain in use, about the last glance. */
#ifndef BRAINS_NETWORK_INSPECT_H
#define BRAINS_NETWORK_INSPECT_H

#include "features/brains/network/settle.h"

/* Chooses the neuron that inspect_field() is about. Uses the second scratch page. */
void inspect_focus(uint8_t neuron);

/*
 * That neuron's receptive field: FIELD_UNIT times its weight from an input. A neuron beyond the
 * first layer gets the first layer's fields, each weighed by the forward paths that join them.
 */
enum { FIELD_UNIT = 16 };
int16_t inspect_field(uint8_t input);

/* Finds how far a close-up input's cell is from the brain, in DIR_AHEAD and in DIR_NEAR. */
extern int8_t inspect_ahead, inspect_near;
void inspect_locate(uint8_t input);

/*
 * Also puts the grid's cursor, perhaps off the grid, on that cell. It counts from where think_seat
 * is now, so ask before the move is played.
 */
void inspect_cell(uint8_t input);

/* The direction that would be picked with this neuron silenced. Leaves the true settle in place. */
uint8_t inspect_pick_without(uint8_t neuron);

#endif
