/* The records as storage_block holds them. docs/records.md has the format. */
#ifndef RECORDS_BLOCK_H
#define RECORDS_BLOCK_H

#include "records/format.h"

#define block (*(Records *)storage_block)

/* Gives the block its checksums. Returns the last, which tells one set of records from another. */
uint16_t block_seal(void);

/*
 * Checks a block that has been read, and brings it up to this version. Returns STORAGE_OK,
 * RECORDS_DAMAGED or RECORDS_NEWER.
 */
RecordsStatus block_open(void);

#endif
