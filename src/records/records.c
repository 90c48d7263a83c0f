#include "records/records.h"

#include "records/block.h"
#include "records/level_numbers.h"

#include <string.h>

enum { NO_SLOT = STORAGE_LONG_SLOTS };

Records records;
Run last_run;
RecordsStatus records_status;

static uint8_t slot;
static uint8_t is_loading;

/* What survey() found. */
static uint8_t newest_slot, newest_sequence;
static uint16_t newest_checksum;

/* A save that reports a failure may have got through all the same, so both count as ours. */
static uint16_t kept_checksum, tried_checksum;

static uint16_t seal_records(void)
{
    memcpy(storage_block, &records, STORAGE_SIZE);
    level_numbers_convert(TO_STORED);
    return block_seal();
}

static RecordsStatus read_slot(void)
{
    RecordsStatus status;

    memset(storage_block, 0, STORAGE_SIZE);
    status = storage_read(slot);
    if (status == STORAGE_FAILED)
        return RECORDS_DAMAGED;
    if (status == STORAGE_OK)
        status = block_open();
    if (status != STORAGE_OK)
        return status;
    if (newest_slot == NO_SLOT || (uint8_t)(block.sequence - newest_sequence) < 0x80) {
        newest_slot = slot;
        newest_sequence = block.sequence;
        newest_checksum = block.checksum;
        if (is_loading) {
            level_numbers_convert(FROM_STORED);
            memcpy(&records, storage_block, STORAGE_SIZE);
        }
    }
    return STORAGE_OK;
}

/* Finds the newest whole copy. Returns 0 if storage is not to be written to. */
static uint8_t survey(void)
{
    RecordsStatus status;

    newest_slot = NO_SLOT;
    records_status = STORAGE_OK;
    for (slot = 0; slot != NO_SLOT; ++slot) {
        status = read_slot();
        if (status <= STORAGE_EMPTY)
            continue;
        records_status = status;
        if (status != RECORDS_DAMAGED)
            return 0;
    }
    return 1;
}

void ENTRY(records_load)(void)
{
    memset(&records, 0, sizeof records);
    records.magic[0] = 'L';
    records.magic[1] = 'W';
    records.version = RECORDS_VERSION;
    memcpy(records.setting, FIRST_SETTINGS, RECORDS_SETTINGS);
    is_loading = 1;
    if (survey() && records_status == RECORDS_DAMAGED && newest_slot != NO_SLOT)
        records_status = RECORDS_RESTORED;
    tried_checksum = seal_records();
    kept_checksum = tried_checksum;
}

uint8_t records_unsaved(void)
{
    return records_status != STORAGE_NONE && seal_records() != kept_checksum;
}

static uint8_t newest_is_ours(void)
{
    if (newest_checksum == kept_checksum || newest_checksum == tried_checksum)
        return 1;
    /* If our copy has gone bad since, what is left is the one before it. */
    return records_status == RECORDS_DAMAGED && (uint8_t)(records.sequence - newest_sequence) <= 2;
}

void records_save(void)
{
    is_loading = 0;
    if (!survey())
        return;
    if (newest_slot != NO_SLOT) {
        if (!newest_is_ours()) {
            records_status = RECORDS_FOREIGN;
            return;
        }
        kept_checksum = newest_checksum;
        records.sequence = newest_sequence;
    }
    ++records.sequence;
    tried_checksum = seal_records();
    records_status = storage_write(newest_slot == 0);
    if (records_status == STORAGE_OK)
        kept_checksum = tried_checksum;
}
