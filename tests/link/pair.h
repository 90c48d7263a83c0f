/* Two machines on a simulated line, each at its own frame rate, in simulated time. */
#ifndef TESTS_LINK_PAIR_H
#define TESTS_LINK_PAIR_H

#include "machine.h"
#include "relay/exchange.h"

#define PAIR_ADDRESS "LIGHTWALL.TEST:6400"

extern Machine pair[ENDS];
extern Exchange pair_exchange;

/*
 * Switches both off and gives them plain scripts: a PAL host and an NTSC guest, one person each, on
 * the open floor, to one win.
 */
void pair_reset(void);

/* Opens the exchange. A machine whose line is not LINE_CABLE gets that mock modem. */
void pair_open_line(const Faults *faults, uint32_t seed);

/* The line's faults count their time from now. */
void pair_start_line_clock(void);

void pair_power_on(unsigned end);

/* Runs both until this one has had so many more frames. */
void pair_run_frames(unsigned end, unsigned frames);

/* Runs until both have hung up. Returns false if either has not after an hour. */
bool pair_finish(void);

/* Whether every tick that both machines played was the same on both. */
bool pair_agrees(void);

/* When a frame of a machine's call began, by the line's clock. */
Microseconds pair_time_of(unsigned end, uint32_t frame);

#endif
