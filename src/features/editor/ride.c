#include "features/editor/ride.h"

#include "game/layout.h"
#include "game/match.h"
#include "play/plain.h"
#include "play/play.h"
#include "play/result.h"
#include "play/seats.h"
#include "records/settings.h"
#include "ui/audio.h"
#include "ui/controls.h"

#include <string.h>

enum { RIVAL_SEAT = 1 };

void ENTRY(editor_ride)(void)
{
    plain_occasion();
    memset(&rules, 0, sizeof rules);
    rules.speed = settings[SETTING_SPEED];
    rules.wins = 1;
    rules.layout = LAYOUT_DRAFT;
    seats_clear();
    seats_add_person(pad_number);
    seats_add_computer(seats_level(RIVAL_SEAT));
    match_begin(controls_seed);
    if (play_round()) {
        result_phrase();
        (void)result_show(result_jingle());
    }
    audio_stop();
}
