/*
 * The panel, drawn in text. A port links wide.c or narrow.c, by the columns that it has to spare.
 *
 *   x y z m   the next neuron of the first, second or third layer, and the next motor neuron
 *   e         the next eye: how far the floor is clear to the left, ahead and to the right
 *   - / `     a fibre, as bright as the neuron to its left, and | as the neuron above it
 *   = : , .   a fibre that feeds back: across, up, rising and falling
 *   p q       the next arrow of the brain's pick, and of the search's move
 *   a b       the top and the foot of the next motor's bar
 *   s t       the same for the search, and c d for the settling curve
 *   !         the search's mark
 *   ^})]_[({  the outline, clockwise from the top; # is folds, and ; the stem
 *
 * A capital or a digit is itself.
 */
#ifndef BRAINS_PANEL_PICTURES_H
#define BRAINS_PANEL_PICTURES_H

#include "features/brains/network/brain.h"

enum { DRAWINGS = 2 };

/* At DRAWINGS * the brain's kind, plus settings[SETTING_DRAWING]. */
extern const char *const BRAIN_PICTURES[BRAIN_KINDS * DRAWINGS];
extern const char CHARTS_PICTURE[], SEARCH_PICTURE[];

/* The rows that they start in. The search's lies beside the other charts. */
extern const uint8_t BRAIN_ROW, CHARTS_ROW;

/* The cell of the screen that shows the search's depth. */
extern const uint8_t DEPTH_COLUMN, DEPTH_ROW;

#endif
