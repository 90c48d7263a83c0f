#include "records/block_sum.h"

#include "platform.h"

uint8_t block_sum_place;

static uint16_t crc;

/* The shifts divide a whole byte by $1021. */
uint16_t block_sum_on(uint8_t end)
{
    uint8_t quotient;

    for (; block_sum_place != end; ++block_sum_place) {
        quotient = storage_block[block_sum_place];
        quotient ^= (uint8_t)(crc >> 8);
        quotient ^= quotient >> 4;
        crc <<= 8;
        crc ^= (uint16_t)((quotient << 7 ^ quotient) << 5 ^ quotient);
    }
    return crc;
}

uint16_t block_sum(uint8_t length)
{
    crc = 0xffff;
    block_sum_place = 0;
    return block_sum_on(length);
}
