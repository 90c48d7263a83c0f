/* What the greeting found out, beyond what link.h shows. */
#ifndef LINK_PROTOCOL_TERMS_H
#define LINK_PROTOCOL_TERMS_H

#include <stdint.h>

/* On the host: the frames that a message takes to reach the guest. */
extern uint8_t terms_lag;

/* The 256ths of a frame by which a tick here is shorter than one on the other side. */
extern uint8_t terms_drag;

#endif
