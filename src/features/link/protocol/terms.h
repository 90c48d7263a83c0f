/* What link_agree() finds out for the lockstep, beyond what link.h shows. */
#ifndef LINK_PROTOCOL_TERMS_H
#define LINK_PROTOCOL_TERMS_H

#include <stdint.h>

/* On the host: the frames that a message takes to reach the guest and be answered. */
extern uint8_t terms_round_trip;

/* How much shorter a tick is here than at the far end, in 256ths of a frame. */
extern uint8_t terms_tick_shortfall;

#endif
