#include "play/plain.h"

#include "ai/ai.h"
#include "game/round.h"
#include "play/occasion.h"
#include "play/pause.h"
#include "play/play.h"
#include "play/result.h"
#include "play/scorebar.h"
#include "play/steering.h"
#include "ui/pace.h"

#include <string.h>

static void do_nothing(void)
{
}

static uint8_t count_in(void)
{
    if (!play_count_in())
        return 0;
    steering_begin();
    return 1;
}

static uint8_t await_sticks(void)
{
    pace_wait_for_eve();
    steering_listen();
    pace_wait();
    pace_begin(pace_tick_frames()); /* a sprint may have begun */
    return steering_tick();
}

static uint8_t has_outcome(void)
{
    return round_outcome != ROUND_RUNNING;
}

static uint8_t always(void)
{
    return 1;
}

void ENTRY(plain_occasion)(void)
{
    static const Occasion PLAIN = {
        ai_begin_round,      /* begin_round */
        ai_think,            /* think */
        scorebar_draw_wins,  /* draw_score */
        do_nothing,          /* draw_surroundings */
        count_in,            /* count_in */
        BUTTON_PAUSE,        /* countdown_stops */
        await_sticks,        /* await_tick */
        do_nothing,          /* after_tick */
        pause_show,          /* pause */
        has_outcome,         /* is_over */
        always,              /* confirm */
        result_await_choice, /* await_next_round */
    };

    memcpy(&occasion, &PLAIN, sizeof occasion);
}
