/* The build machine has every feature but the link: see unlinked.c. */
#include "present.h"

const uint8_t has_arcade = 1, has_rooms = 1, has_editor = 1;
