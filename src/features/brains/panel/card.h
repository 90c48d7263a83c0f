/* The inspector's card: what one neuron is, and does. */
#ifndef BRAINS_PANEL_CARD_H
#define BRAINS_PANEL_CARD_H

#include <stdint.h>

/* Draws the empty card, in the half of the arena that the brain is not in. */
void card_open(void);

/* Says which of so many sweeps is shown, and the neuron's activity after it. */
void card_show_sweep(uint8_t neuron, uint8_t sweeps);

/*
 * Fills in the rest; for NO_NEURON, with how to work the inspector. May run the settle to its end.
 */
void card_show_neuron(uint8_t neuron);

#endif
