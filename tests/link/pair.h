/* Two machines on a simulated line, each at its own frame rate, in simulated time. */
#ifndef TESTS_LINK_PAIR_H
#define TESTS_LINK_PAIR_H

#include "machine.h"
#include "relay/exchange.h"

#define PAIR_ADDRESS "LIGHTWALL.TEST:6400"

extern Machine pair[ENDS];
extern Exchange pair_exchange;

/* Gives the machines plain scripts, the first as a PAL host and the second as an NTSC guest. */
void pair_reset(void);

/*
 * Runs both scripts. A machine whose line is not LINE_CABLE gets that mock modem. Returns false if
 * either was still running after an hour.
 */
bool pair_run(const Faults *faults, uint32_t seed);

/* The same, on an exchange that the caller has opened. */
bool pair_run_as_opened(uint32_t seed);

/* Whether every tick that both machines played was the same on both. */
bool pair_agrees(void);

#endif
