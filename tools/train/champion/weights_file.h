/* Champion's weights as text. */
#ifndef TRAIN_CHAMPION_WEIGHTS_FILE_H
#define TRAIN_CHAMPION_WEIGHTS_FILE_H

#include "ai/champion/net.h"

#include <stdio.h>

/* Reads every whole number in a file, unit by unit, whatever lies between. Explains and exits. */
void weights_file_read(const char *path, float weights[SENSE_ROWS][NET_UNITS]);

/* Writes src/ai/champion/weights.c, from weights that lie row by row. */
void weights_file_write(FILE *file, const float *weights);

#endif
