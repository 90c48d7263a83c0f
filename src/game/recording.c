#include "game/recording.h"

#include "game/round.h"

/*
 * An intent has four bits, so a byte holds those of two seats. The second half is for the last two
 * seats, or for the later ticks if those seats are empty.
 */
static uint8_t pairs[RECORDING_TICKS * 2];

static uint8_t *entry;
static uint8_t pair;

uint16_t recording_limit(void)
{
    return rules.riders == MIN_RIDERS ? sizeof pairs : RECORDING_TICKS;
}

void recording_keep(void)
{
    if (recording_limit() <= round_ticks)
        return;
    entry = &pairs[round_ticks];
    pair = (uint8_t)(rider_intent[1] << 4);
    pair += rider_intent[0];
    *entry = pair;
    if (rules.riders == MIN_RIDERS)
        return;
    entry += RECORDING_TICKS;
    pair = (uint8_t)(rider_intent[3] << 4);
    pair += rider_intent[2];
    *entry = pair;
}

void recording_recall(void)
{
    entry = &pairs[round_ticks];
    pair = *entry;
    rider_intent[0] = pair & 0x0f;
    rider_intent[1] = pair >> 4;
    if (rules.riders == MIN_RIDERS)
        return;
    entry += RECORDING_TICKS;
    pair = *entry;
    rider_intent[2] = pair & 0x0f;
    rider_intent[3] = pair >> 4;
}
