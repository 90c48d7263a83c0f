/* The columns and rows that the parts of the lobby share. */
#ifndef FRONT_CARDS_PLACES_H
#define FRONT_CARDS_PLACES_H

#include "records/settings.h"

enum {
    LEFT_END = 22, /* the settings' rows end before this column */
    CARDS_LEFT = 1 - FITS_WIDE,
    CARDS_TOP = 11,
    CARD_WIDTH = 13 + 7 * FITS_WIDE,
    CARD_HEIGHT = 3,
    PICTURE_LEFT = 14 + 8 * FITS_WIDE,
    PICTURE_TOP = 10
};

#endif
