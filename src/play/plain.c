#include "play/plain.h"

#include "ai/ai.h"
#include "game/round.h"
#include "play/occasion.h"
#include "play/pause.h"
#include "play/result.h"
#include "play/scorebar.h"
#include "play/steering.h"
#include "ui/pace.h"

#include <string.h>

static void draw_nothing(void)
{
}

static uint8_t await_sticks(void)
{
    pace_wait_for_eve();
    steering_listen();
    pace_wait();
    return steering_tick();
}

static uint8_t has_outcome(void)
{
    return round_outcome != ROUND_RUNNING;
}

void ENTRY(plain_occasion)(void)
{
    static const Occasion PLAIN = {ai_begin_round, ai_think,     scorebar_draw_wins,
                                   draw_nothing,   await_sticks, BUTTON_PAUSE,
                                   pause_show,     has_outcome,  result_await_choice};

    memcpy(&occasion, &PLAIN, sizeof occasion);
}
