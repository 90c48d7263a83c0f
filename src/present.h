/* Which features this image has: 1 or 0, from its list in cfg. A menu leaves out the others. */
#ifndef PRESENT_H
#define PRESENT_H

#include <stdint.h>

extern const uint8_t has_link, has_arcade, has_rooms, has_editor;

#endif
