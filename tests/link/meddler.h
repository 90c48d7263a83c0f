/* Sits in the line, alters whole frames and seals them again, with code of its own. */
#ifndef TESTS_LINK_MEDDLER_H
#define TESTS_LINK_MEDDLER_H

#include "pair.h"

enum { FRAME_CAPACITY = 64 };

typedef struct {
    uint8_t bytes[FRAME_CAPACITY];
    size_t length; /* without the check bytes */
} Frame;

/* From now until pair_reset(), every frame that this end sends passes through `alter`. */
void meddle(unsigned end, void (*alter)(Frame *));

/* How many frames came with check bytes that are not the documented ones. */
extern unsigned meddler_bad_checks;

#endif
