#include "features/link/protocol/own_arena.h"

#include "features/link/protocol/stream.h"
#include "game/layout.h"
#include "game/playable.h"
#include "game/variety/own.h"

#include <string.h>

enum { BYTES_A_MEETING = 8 }; /* a power of two that fits in the outbox */

void ENTRY(link_share_own_arena)(ArenaId id)
{
    uint8_t at;
    uint8_t byte;

    if (id < OWN_ID)
        return;
    for (at = 0; at != LAYOUT_SIZE; ++at) {
        if (!(at & (BYTES_A_MEETING - 1)))
            link_meet();
        if (link_role == ROLE_HOST) {
            byte = catalogue_byte(at);
            stream_put(byte);
        } else {
            byte = stream_get();
        }
        ((uint8_t *)&inspection.layout)[at] = byte;
    }
    memcpy(own_draft, &inspection.layout, LAYOUT_SIZE);
    rules.layout = LAYOUT_DRAFT;
    if (playable_verdict() != FAULT_NONE)
        link_end(LINK_NONSENSE);
}
