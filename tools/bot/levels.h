/* The computer riders' names on a command line. */
#ifndef BOT_LEVELS_H
#define BOT_LEVELS_H

#include "ai/ai.h"

const char *level_name(Level level);

/* LEVEL_PERSON if no level has this name. */
Level level_named(const char *name);

#endif
