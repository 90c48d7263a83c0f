/* Where the other riders are, from the thinking rider's seat. */
#ifndef AI_SEARCH_RIVALS_H
#define AI_SEARCH_RIVALS_H

#include "ai/think.h"

enum { RIVAL_NOWHERE = 0xff, RIVAL_ABREAST = 0x80 };

/* By seat: the Manhattan distance. RIVAL_NOWHERE for the thinker and for the crashed. */
extern uint8_t rival_distance[MAX_RIDERS];

/* The riders still riding, beside the thinker. */
extern uint8_t rival_count;

/*
 * The nearest rider of another side; and by heading, RIVAL_ABREAST plus its lead in that heading.
 */
DECLARE_HOT(uint8_t, rival_seat);
extern uint8_t rival_toward[HEADINGS];

/* Call while a rider of another side is still riding. */
void rivals_find(void);

/* A rider's Manhattan distance from the grid's cursor. */
uint8_t rivals_distance_to(uint8_t seat);

#endif
