/* Duel mode: one person against one computer rider, which may be a brain. */
#ifndef DUEL_DUEL_H
#define DUEL_DUEL_H

/* Sets the rules, the seats and the occasion for the lobby's duel. */
void duel_prepare(void);

/* The score beside the arena, and under it the lifetime record against this rival. */
void duel_draw_score(void);

/* Plays the prepared duel against one of the levels. */
void duel_ride(void);

#endif
