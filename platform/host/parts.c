#include "features/loading/loading.h"
#include "host.h"

const char PART_NAMES[] = "LOBBY\nBRAINS";

Part host_part = HOST_EVERY_PART;
PartStatus host_part_fault;

uint8_t part_reach(Part part)
{
    return host_part == part || host_part == HOST_EVERY_PART;
}

/* At its worst: any failure but for want of room spoils the window. */
PartStatus part_load(Part part)
{
    host_require(!host_engines && host_tune == TUNE_NONE, "a part was loaded during a tune");
    if (host_part_fault == PART_OK)
        host_part = part;
    else if (host_part_fault != PART_NO_ROOM)
        host_part = HOST_NO_PART;
    return host_part_fault;
}
