/* The logo's art, from disk/art/plus4/logo.txt. */
#ifndef LOGO_H
#define LOGO_H

#include "cells.h"

enum { LOGO_COLUMNS = 36, LOGO_MOST_GLYPHS = 256 - SLOT_GLYPHS_END };

extern const uint8_t LOGO_MAP[LOGO_ROWS * LOGO_COLUMNS], LOGO_GLYPHS[];

#endif
