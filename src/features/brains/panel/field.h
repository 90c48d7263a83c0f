/* A neuron's receptive field, drawn on the arena round the brain's head. */
#ifndef BRAINS_PANEL_FIELD_H
#define BRAINS_PANEL_FIELD_H

#include "platform.h"

/*
 * Takes the place of the last one; NO_NEURON leaves none. Finding a field can take a second, so a
 * press calls that off, and is returned. Uses both scratch pages.
 */
Buttons field_show(uint8_t neuron);

#endif
