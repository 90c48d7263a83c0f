/* A seat's card in the lobby: its rider, who holds it, and how strong a computer is. */
#ifndef FRONT_CARDS_CARDS_H
#define FRONT_CARDS_CARDS_H

#include <stdint.h>

/* Makes the next drawing of each card a whole one. */
void cards_forget(void);

/* That of menu_item. */
void cards_draw(void);

/*
 * Answers pad_number's fire on a seat, before it sits there. On its own it enters its initials, or
 * gives them up; to a free one it brings them along.
 */
void cards_answer_fire(uint8_t which);

#endif
