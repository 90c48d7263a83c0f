#include "features/arcade/room.h"

#include "ai/search/flood.h"
#include "placement.h"

uint8_t ENTRY(arcade_room)(uint8_t cap)
{
    return flood_room(cap);
}
