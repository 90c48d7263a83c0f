/* The rounds won, lost and drawn against each level. */
#ifndef RECORDS_ROUNDS_H
#define RECORDS_ROUNDS_H

/* Counts the round that has just ended, if one person rode alone against computers. */
void records_count_round(void);

#endif
