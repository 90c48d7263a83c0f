/* The computer riders' flood fill, as an entry: a console keeps it in their bank. */
#ifndef ARCADE_ROOM_H
#define ARCADE_ROOM_H

#include <stdint.h>

uint8_t arcade_room(uint8_t cap);

#endif
