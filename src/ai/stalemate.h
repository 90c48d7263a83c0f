/*
 * Keeps computer riders of any level from drawing round after round, while no person rides. Equal
 * riders at mirrored starts would ride mirror images, so early in a round each may turn by chance.
 * And a rider gives way if the one that thought before it wants the same cell.
 */
#ifndef AI_STALEMATE_H
#define AI_STALEMATE_H

#include "ai/think.h"

/* Call each tick, once the claims are in and before they are pooled. */
void stalemate_begin(void);

/* May change the thinking rider's intent. */
void stalemate_avoid(void);

#endif
