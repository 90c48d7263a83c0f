/*
 * Whether an arena can be played on. The build, the editor and a linked guest all ask here. It
 * works in the grid's marks, so the verdict lasts until an arena is laid.
 */
#ifndef GAME_PLAYABLE_H
#define GAME_PLAYABLE_H

#include "game/catalogue.h"

enum { LAYOUT_MIN_WIDTH = 12, LAYOUT_MIN_HEIGHT = 6, PLAYABLE_CLEAR_RUN = 4 };

typedef uint8_t Fault;
enum {
    FAULT_NONE,
    FAULT_MISSHAPEN, /* its size or its name */
    FAULT_BURIED,    /* a start is off the floor, in a wall or on another start */
    FAULT_WALLED_IN, /* a start cannot reach all the others */
    FAULT_CRAMPED    /* a start faces a wall or a rival within PLAYABLE_CLEAR_RUN */
};

typedef struct {
    uint8_t spared[720]; /* the end of a packed page that may be running */
    Layout layout;       /* the caller's to fill in */
    Fault fault;
    uint8_t start;       /* that is at fault */
    uint8_t clear_cells; /* ahead of a cramped one */
    uint8_t floor[LAYOUT_WALL_BYTES];
    uint8_t above[LAYOUT_ROW_BYTES];
    uint8_t
        room[LAYOUT_WALL_BYTES]; /* what a walled-in start can reach, laid out as the walls are */
    uint8_t below[LAYOUT_ROW_BYTES];
} Inspection;

#define inspection (*(Inspection *)grid_marks)

void playable_begin(void);

/* Works for about half a frame. Returns 0 once inspection.fault is the verdict. */
uint8_t playable_continue(void);

/* Both, to the end. */
Fault playable_verdict(void);

#endif
