#include "game/recording.h"

#include "game/round.h"

/*
 * An intent has four bits, so a byte holds those of two seats. The second half is for the last two
 * seats, or for the later ticks if those seats are empty.
 */
uint8_t recording_pairs[RECORDING_TICKS * 2];

static uint8_t *place;
static uint8_t pair;

uint16_t recording_limit(void)
{
    return rules.riders == MIN_RIDERS ? sizeof recording_pairs : RECORDING_TICKS;
}

static void find_entry(void)
{
    place = &recording_pairs[round_ticks];
}

/* Stores the pair, and moves on to the last two seats' place. */
static void put_pair(void)
{
    *place = pair;
    place += RECORDING_TICKS;
}

void recording_keep(void)
{
    if (recording_limit() <= round_ticks)
        return;
    find_entry();
    pair = (uint8_t)(rider_intent[1] << 4);
    pair += rider_intent[0];
    put_pair();
    if (rules.riders == MIN_RIDERS)
        return;
    pair = (uint8_t)(rider_intent[3] << 4);
    pair += rider_intent[2];
    put_pair();
}

void recording_recall(void)
{
    find_entry();
    pair = *place;
    rider_intent[0] = pair & 0x0f;
    rider_intent[1] = pair >> 4;
    if (rules.riders == MIN_RIDERS)
        return;
    pair = place[RECORDING_TICKS];
    rider_intent[2] = pair & 0x0f;
    rider_intent[3] = pair >> 4;
}
