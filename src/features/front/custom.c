#include "features/front/custom.h"

#include "play/contest.h"
#include "play/plain.h"
#include "play/seats.h"
#include "records/settings.h"

void ENTRY(custom_play)(void)
{
    plain_occasion();
    settings_make_rules();
    seats_fill();
    contest_run();
}
