/* What follows a crash: the blast, and the fuse that burns back along the rider's trail. */
#ifndef GAME_WRECKS_H
#define GAME_WRECKS_H

#include "game/rules.h"

enum {
    FUSE_SPEED = 6,  /* cells a tick: burning a whole trail at once would make the tick late */
    WRECK_FRESH = 6, /* the ticks for which a wreck counts as exploding */
    WRECK_OLD = WRECK_FRESH + 1
};

/* Whether anybody has crashed in this round. */
extern uint8_t wrecks_exist;

/* 0 for no wreck; 1 after the tick of the crash, and counting up to WRECK_OLD. */
extern uint8_t wreck_age[MAX_RIDERS];

void wrecks_begin(void);

/* Makes a wreck of each rider that has just crashed. With rules.blast, clears 3x3 cells there. */
void wrecks_add(void);

/* Makes a wreck of a living rider, where it stands. */
void wrecks_condemn(uint8_t seat);

/* Ages the wrecks and burns their fuses. Returns whether anything was left to do. */
uint8_t wrecks_burn(void);

#endif
