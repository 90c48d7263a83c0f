/* For mode_fetch. Its gate does the work. */
#ifndef ARCADE_FETCH_H
#define ARCADE_FETCH_H

#include <stdint.h>

uint8_t arcade_fetch(void);

#endif
