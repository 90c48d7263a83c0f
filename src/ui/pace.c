#include "ui/pace.h"

#include "game/round.h"
#include "platform.h"

uint8_t pace_beat_frames;

static uint8_t last_beat;

uint8_t pace_tick_frames(void)
{
    enum { SPRINT = SPEEDS };
    static const uint8_t AT_50_HZ[SPEEDS + 1] = {10, 8, 6, 4, 7, 3};
    static const uint8_t AT_60_HZ[SPEEDS + 1] = {12, 10, 7, 5, 8, 4};
    uint8_t speed = rules.speed;

    if (round_sprint)
        speed = SPRINT;
    if (clock_rate() == 50)
        return AT_50_HZ[speed];
    return AT_60_HZ[speed];
}

void pace_begin(uint8_t frames)
{
    pace_beat_frames = frames;
    last_beat = clock_frames();
}

void pace_lag(uint8_t frames)
{
    (void)clock_wait_for((uint8_t)(last_beat + frames));
}

void pace_wait_for_eve(void)
{
    pace_lag(pace_beat_frames - 1);
}

void pace_wait(void)
{
    last_beat = clock_wait_for((uint8_t)(last_beat + pace_beat_frames));
}
