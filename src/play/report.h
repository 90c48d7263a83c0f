/* A round's result in full. An image that goes without this module shows a banner of one line. */
#ifndef PLAY_REPORT_H
#define PLAY_REPORT_H

#include <stdint.h>

/* Shows the phrase in a box, with who crashed into whom, the points and MATCH POINT. Returns 1. */
uint8_t report_show(void);

#endif
