/* The part of seats.h that an image without the lobby's cards can leave out. */
#include "play/seats.h"
#include "records/records.h"

#include <string.h>

uint8_t ENTRY(seats_find_initials)(uint8_t pad)
{
    const uint8_t wanted = pad;
    uint8_t seat = MAX_RIDERS;

    while (wanted != NO_PAD && seat) {
        --seat;
        if (joined_pad[seat] == wanted) {
            memcpy(seats_initials, records.initials + (uint8_t)(seat * INITIALS), INITIALS);
            return (uint8_t)seats_initials[0];
        }
    }
    return 0;
}
