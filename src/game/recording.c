#include "game/recording.h"

#include "game/round.h"

/* An intent has four bits, so a byte holds those of two seats. */
static uint8_t first_pair[RECORDING_TICKS], second_pair[RECORDING_TICKS];

void recording_keep(void)
{
    uint8_t pair;

    if (round_ticks >= RECORDING_TICKS)
        return;
    pair = (uint8_t)(rider_intent[1] << 4);
    pair |= rider_intent[0];
    first_pair[round_ticks] = pair;
    pair = (uint8_t)(rider_intent[3] << 4);
    pair |= rider_intent[2];
    second_pair[round_ticks] = pair;
}

void recording_recall(void)
{
    uint8_t pair = first_pair[round_ticks];

    rider_intent[0] = pair & 0x0f;
    rider_intent[1] = pair >> 4;
    pair = second_pair[round_ticks];
    rider_intent[2] = pair & 0x0f;
    rider_intent[3] = pair >> 4;
}
