/* An arena that the host has made is sent to the guest, who keeps it for the match alone. */
#ifndef LINK_PROTOCOL_OWN_ARENA_H
#define LINK_PROTOCOL_OWN_ARENA_H

#include "game/catalogue.h"

/*
 * Both ends call this with the id of the host's arena. It does nothing if that is not an own one.
 */
void link_share_own_arena(ArenaId id);

#endif
