/* Reading a part from the disk, as the player sees it. The gates call these. */
#ifndef LOADING_LOADING_H
#define LOADING_LOADING_H

#include "platform.h"

/* A line for each Part, from the image's list. */
extern const char PART_NAMES[];

/* On the way to a part. If it cannot be read, this says why and returns 0. */
uint8_t loading_try(Part part);

/* On the way back to one, where there is nowhere else to go: asks for the disk until it is read. */
void loading_insist(Part part);

#endif
