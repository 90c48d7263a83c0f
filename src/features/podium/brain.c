/* A module of its own, to be listed as absent where the brains take the podium's place. */
#include "features/podium/podium.h"
#include "placement.h"

void ENTRY(podium_attend_brain)(void)
{
    podium_attend();
}
