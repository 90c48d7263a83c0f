#include "levels.h"

#include <string.h>

Level level_named(const char *name)
{
    static const char *const NAMES[LEVELS] = {"rookie", "hunter", "ranger",
                                              "ace",    "master", "champion"};

    for (Level level = 0; level != LEVELS; ++level)
        if (!strcmp(name, NAMES[level]))
            return level;
    return LEVEL_PERSON;
}
