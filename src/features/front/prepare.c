/* Apart from custom.c, so that an image's list can keep it with the menus that it calls. */
#include "features/front/custom.h"

#include "play/plain.h"
#include "play/seats.h"
#include "records/settings.h"

void ENTRY(custom_prepare)(void)
{
    plain_occasion();
    settings_make_rules();
    seats_fill();
}
