#include "features/gauntlet/campaign/progress.h"

#include "features/gauntlet/campaign/ending.h"
#include "features/gauntlet/stages.h"
#include "game/riders.h"
#include "play/occasion.h"
#include "records/records.h"
#include "ui/controls.h"

enum { DEAF_TENTHS = 10, LINGER_TENTHS = 25 };

Medal progress_new_medal;
uint8_t progress_has_crashed;

static Medal earned_medal(void)
{
    uint8_t rival;

    if (progress_has_crashed)
        return MEDAL_BRONZE;
    for (rival = rules.riders - 1; rival; --rival)
        if (!rider_hit[rival] || rider_hit[rival] == HIT_NOTHING)
            return MEDAL_GOLD;
    return MEDAL_SILVER;
}

void ENTRY(progress_count_round)(uint8_t stage)
{
    const uint8_t byte = stage / MEDALS_A_BYTE;
    const uint8_t shift = (uint8_t)(stage % MEDALS_A_BYTE * MEDAL_BITS);
    uint8_t medals = records.medals[byte];
    Medal held = medals;
    Medal gain;

    progress_new_medal = MEDAL_NONE;
    if (!rider_alive[0]) {
        progress_has_crashed = 1;
        return;
    }
    held >>= shift;
    held &= MEDAL_MASK;
    gain = earned_medal();
    if (gain > held) {
        progress_new_medal = gain;
        gain -= held;
        gain <<= shift;
        medals += gain;
        records.medals[byte] = medals;
    }
    progress_has_crashed = 0;
    if (stage == STAGE_COUNT - 1)
        occasion.await_next_round = progress_await_ending;
}

uint8_t ENTRY(progress_await_ending)(void)
{
    (void)controls_await(0, DEAF_TENTHS);
    (void)controls_await(ANY_BUTTON, LINGER_TENTHS);
    ending_show();
    return 1;
}
