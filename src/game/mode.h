/* A mode whose rules lie outside this folder, and the moments at which it is called. */
#ifndef GAME_MODE_H
#define GAME_MODE_H

#include "game/rules.h"

typedef uint8_t Hook;
enum {
    HOOK_BEGIN,  /* the round is laid out */
    HOOK_MOVE,   /* in place of the riders' turn and step. It adds to round_crashes */
    HOOK_SETTLE, /* the riders have moved, and the wrecks are still to come */
    HOOK_BUDGET, /* the computer riders have their budget, and are about to think */
    HOOK_THINK,  /* the computer riders' intents are set */
    HOOK_STEER,  /* the people's intents are set */
    HOOK_DRAW,   /* the whole arena has been drawn */
    HOOK_UPDATE, /* a tick has been drawn */
    HOOK_RULES,  /* the rules have been made from the settings */
    HOOKS
};

/* An entry for each Hook. It must be set before rules.mode can be MODE_ARCADE. */
typedef void (*ModeFunction)(void);
extern const ModeFunction *mode_hooks;

/* Before a match: its code may be on a disk. Returns 0, having said why, if it cannot be read. */
uint8_t mode_fetch(void);
extern uint8_t (*mode_fetcher)(void);

/* Does nothing in the modes that this folder plays itself, so an image of those may lack it. */
void mode_call(Hook hook);

#endif
