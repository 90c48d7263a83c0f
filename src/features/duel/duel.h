/* Duel mode: one person against one computer rider, which may be a brain. */
#ifndef DUEL_DUEL_H
#define DUEL_DUEL_H

enum { DUEL_PERSON, DUEL_RIVAL }; /* seats */

/* Plays the lobby's duel, and its rematches. */
void duel_play(void);

/* The score beside the arena, and under it the lifetime record against this rival. */
void duel_draw_score(void);

#endif
