#include "levels.h"

#include <string.h>

static const char *const NAMES[LEVELS] = {"rookie", "hunter", "ranger",
                                          "ace",    "master", "champion"};

const char *level_name(Level level)
{
    return NAMES[level];
}

Level level_named(const char *name)
{
    for (Level level = 0; level != LEVELS; ++level)
        if (!strcmp(name, NAMES[level]))
            return level;
    return LEVEL_PERSON;
}
