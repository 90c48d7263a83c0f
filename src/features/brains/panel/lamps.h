/* Lamps are the panel's changing cells. Each shows one reading, and is drawn when that changes. */
#ifndef BRAINS_PANEL_LAMPS_H
#define BRAINS_PANEL_LAMPS_H

#include <stdint.h>

enum { MAX_LAMPS = 108, EVERY_LAMP = 0xff };

/* The first lamps are the neurons', by number, and have no source or style. */
extern uint8_t lamp_count;
extern uint8_t lamp_x[MAX_LAMPS], lamp_y[MAX_LAMPS];
extern uint8_t lamp_source[MAX_LAMPS]; /* an index into readings[] */
extern uint8_t lamp_style[MAX_LAMPS];  /* an index into LOOKS[], to which the reading is added */
extern uint8_t lamp_shown[MAX_LAMPS];  /* a Look, or NO_LOOK */

/* How many more may be drawn. One that is left out is drawn the next time. */
extern uint8_t lamps_allowance;

/* Each takes the number of neurons, and starts from its last lamp. */
void lamps_show_neurons(uint8_t neurons);
void lamps_show_others(uint8_t neurons);

#endif
