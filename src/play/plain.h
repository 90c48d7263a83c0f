/* The plain match: the occasion that every other starts from. */
#ifndef PLAY_PLAIN_H
#define PLAY_PLAIN_H

void plain_occasion(void);

#endif
