/* The gate of platform/6502/gates.s, which the linker puts round the way in to the brains. */
#include "features/loading/loading.h"
#include "host.h"

void __real_brains_duel(void);

void __wrap_brains_duel(void)
{
    host_part = HOST_LOBBY;
    if (loading_try(HOST_BRAINS))
        __real_brains_duel();
    if (!part_reach(HOST_LOBBY))
        loading_insist(HOST_LOBBY);
}
