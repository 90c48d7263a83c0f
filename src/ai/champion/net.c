/* The twin of platform/6502/net.s. */
#include "ai/champion/net.h"

#include <string.h>

static uint8_t unit_sum[NET_UNITS];

static void add_row(uint8_t row)
{
    uint8_t unit;

    for (unit = 0; unit != NET_UNITS; ++unit)
        unit_sum[unit] += (uint8_t)NET_WEIGHTS[unit][row];
}

uint16_t net_evaluate(void)
{
    uint16_t score = NET_EVEN;
    uint8_t row;
    uint8_t index = SENSES;
    uint8_t unit;

    memset(unit_sum, 0, sizeof unit_sum);
    do {
        --index;
        for (row = SENSE_LAST_ROW[index + 1]; row != SENSE_LAST_ROW[index]; --row) {
            if (sense[index] >= SENSE_THRESHOLD[row]) {
                add_row(row);
                break;
            }
        }
    } while (index);
    for (unit = 0; unit != NET_UNITS; ++unit) {
        if (unit_sum[unit] > INT8_MAX)
            continue;
        if (unit & 1)
            score -= unit_sum[unit];
        else
            score += unit_sum[unit];
    }
    return score;
}
