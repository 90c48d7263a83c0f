/* The chosen arena at half its size. */
#ifndef FRONT_CARDS_PICTURE_H
#define FRONT_CARDS_PICTURE_H

/* Starts it afresh. This sets the rules from the settings, and takes a page of the searches'. */
void picture_begin(void);

/* Works out or draws one more row, if any is left, so that a press never waits for long. */
void picture_continue(void);

#endif
