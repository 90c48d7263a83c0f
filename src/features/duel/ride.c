#include "features/duel/duel.h"

#include "placement.h"
#include "play/contest.h"

/* A module of its own, so that an image's list can put it in the part where the levels think. */
void ENTRY(duel_ride)(void)
{
    contest_run();
}
