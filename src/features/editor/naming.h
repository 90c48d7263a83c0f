/* Spells the draft's name with the stick. */
#ifndef EDITOR_NAMING_H
#define EDITOR_NAMING_H

#include <stdint.h>

/* Shows a page for it. Returns 0, with the name as it was, if the player backs out. */
uint8_t naming_run(void);

#endif
