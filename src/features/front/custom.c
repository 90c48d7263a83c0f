#include "features/front/custom.h"

#include "game/mode.h"
#include "play/contest.h"
#include "play/plain.h"
#include "play/seats.h"
#include "records/settings.h"

void ENTRY(custom_prepare)(void)
{
    plain_occasion();
    settings_make_rules();
    seats_fill();
}

void ENTRY(custom_play)(void)
{
    if (rules.mode != MODE_ARCADE || mode_fetch())
        contest_run();
}
