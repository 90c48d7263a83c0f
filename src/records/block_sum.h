/* CRC-16/CCITT-FALSE over storage_block. */
#ifndef RECORDS_BLOCK_SUM_H
#define RECORDS_BLOCK_SUM_H

#include <stdint.h>

/* The checksum of the block's first bytes. */
uint16_t block_sum(uint8_t length);

/* Carries the last one on, from block_sum_place up to `end`. */
extern uint8_t block_sum_place;
uint16_t block_sum_on(uint8_t end);

#endif
