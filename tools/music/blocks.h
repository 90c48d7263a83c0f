/* Each kind of block adds itself to the score, or exits with an error. */
#ifndef BLOCKS_H
#define BLOCKS_H

#include "score.h"

void read_instrument(const Block *block);
void read_drum(const Block *block);
void read_effect(const Block *block);
void read_engines(const Block *block);
void read_pattern(const Block *block);
void read_tune(const Block *block);

/* The name in a heading that has nothing else. */
const char *block_name(const Block *block);

/* These return the last one of that name, or NULL. */
const Sound *find_instrument(const char *name);
const Pattern *find_pattern(const char *name);

/* Fails unless the instrument can play the pitch, with vibrato only on the lead. */
void check_playable(const Line *line, const Sound *instrument, int pitch, bool is_lead);

#endif
