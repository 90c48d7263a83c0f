#include "play/referee.h"

#include "ai/budget.h"
#include "ai/sprint.h"
#include "game/closing.h"
#include "play/occasion.h"
#include "ui/audio.h"
#include "ui/motion.h"
#include "ui/text.h"
#include "ui/view.h"

enum { BEEP_TICKS = 8 }; /* a power of two */

#define CAPTION_WORK WORK(20000)

Outcome (*referee_of_rooms)(RoundEvent event);

Outcome referee_tell(RoundEvent event)
{
    if (rules.call)
        return referee_of_rooms(event);
    return ROUND_RUNNING;
}

static void warn_of_border(void)
{
    if ((closing_ticks & (BEEP_TICKS - 1)) == 1)
        audio_effect(EFFECT_COUNT);
    if (closing_lap == 1 && closing_ticks == 1) {
        text_centred(SCREEN_ROWS - 1, IN_YELLOW " BORDER CLOSING ");
        video_show();
        budget_owed += CAPTION_WORK;
    }
}

void referee_award(Outcome outcome)
{
    audio_stop();
    motion_rest();
    view_caption(IN_WHITE " MOST ROOM WINS ");
    referee_tell(ROUND_IS_AWARDED);
    round_award(outcome);
}

void referee_tick(void)
{
    Outcome outcome;

    if (round_outcome != ROUND_RUNNING)
        return;
    if (closing_lap & 1)
        warn_of_border();
    outcome = referee_tell(ROUND_GOES_ON);
    if (outcome == ROUND_RUNNING && (round_sprint || round_crashes))
        outcome = sprint_follow();
    if (outcome != ROUND_RUNNING)
        referee_award(outcome);
}

void ENTRY(referee_draw_score)(void)
{
    occasion.draw_score();
}
