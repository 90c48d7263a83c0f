#include "game/recording.h"

#include "game/round.h"

/* An intent has four bits, so a byte holds those of two seats. */
static uint8_t pairs[RECORDING_TICKS * 2];

void recording_keep(void)
{
    uint8_t *entry;
    uint8_t pair;

    if (round_ticks >= RECORDING_TICKS)
        return;
    entry = &pairs[round_ticks << 1];
    pair = (uint8_t)(rider_intent[1] << 4);
    pair += rider_intent[0];
    *entry = pair;
    ++entry;
    pair = (uint8_t)(rider_intent[3] << 4);
    pair += rider_intent[2];
    *entry = pair;
}

void recording_recall(void)
{
    const uint8_t *const entry = &pairs[round_ticks << 1];
    uint8_t pair = entry[0];

    rider_intent[0] = pair & 0x0f;
    rider_intent[1] = pair >> 4;
    pair = entry[1];
    rider_intent[2] = pair & 0x0f;
    rider_intent[3] = pair >> 4;
}
