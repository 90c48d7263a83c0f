/*
 * The seam's gliders: tiles that slide over the arena's cells at the frame rate. Only an image that
 * has the module ui/motion needs what is here.
 *
 * Glider N is seat N's head, or the burst of its crash. Glider N + GLIDER_SEATS follows it: Chip's
 * tail light, or the wall that a boost has not finished. A glider is in its seat's colour, lies
 * over the cells, and is under any with a lower number. video_begin() hides them all.
 */
#ifndef GLIDERS_H
#define GLIDERS_H

#include "tiles.h"

enum { GLIDER_SEATS = 4, GLIDERS = 2 * GLIDER_SEATS };

/* How many pixels short of its cell a glider is, at the start of a glide and at the end. */
typedef uint8_t Glide;
enum {
    GLIDE_HIDDEN,
    GLIDE_STILL,       /* 0 and 0 */
    GLIDE_CONTACT,     /* 4 and 4: a burst, on the edge of the cell that was hit */
    GLIDE_FIRST_HALF,  /* 8 and 4 */
    GLIDE_SECOND_HALF, /* 4 and 0 */
    GLIDE_STEP,        /* 8 and 0 */
    GLIDE_DOUBLE,      /* 16 and 0 */
    GLIDES
};

/* The screen's cell that each is bound for. Only a burst can be in row -1, a duel's top border. */
extern uint8_t glider_x[GLIDERS], glider_y[GLIDERS];
extern uint8_t glider_heading[GLIDERS]; /* 0 to 3: up, right, down, left */
extern Glide glider_glide[GLIDERS];
extern Tile glider_tile[GLIDERS];

/* Freezes the gliders where they are, so that the arrays may be changed. */
void video_hold_gliders(void);

/*
 * Follows a hold, and video_show() follows it at once. The first frame that shows those tiles shows
 * the gliders a frame into their glides. They advance evenly, arrive in the last of `frames`, and
 * stay there. `frames` is at most 100, and 0 counts as 1.
 */
void video_glide(uint8_t frames);

/* Celebrates a seat's win for about a second, from the frame interrupt, or until video_begin(). */
void video_cheer(uint8_t seat);

#endif
