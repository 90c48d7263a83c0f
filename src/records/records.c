#include "records/records.h"

#include "ai/ai.h"
#include "game/round.h"

#include <string.h>

enum { NO_SLOT = STORAGE_SLOTS, CHECKED_SIZE = STORAGE_SIZE - 2, CRC_POLYNOMIAL = 0x1021 };
enum { AT_MAGIC = 0, AT_VERSION = 2, AT_SEQUENCE = 3, AT_CHECKSUM = CHECKED_SIZE };

Records records;
Run last_run;
RecordsStatus records_status;

/* What survey() found. */
static uint8_t newest_slot, newest_sequence;
static uint16_t newest_checksum;

/* A save that reports a failure may have got through all the same, so both count as ours. */
static uint16_t kept_checksum, tried_checksum;

/* CRC-16/CCITT-FALSE of storage_block, its last two bytes apart. */
static uint16_t block_checksum(void)
{
    uint16_t crc = 0xffff;
    uint8_t byte;
    uint8_t bit;

    for (byte = 0; byte != CHECKED_SIZE; ++byte) {
        crc ^= (uint16_t)((uint16_t)storage_block[byte] << 8);
        for (bit = 8; bit; --bit) {
            if (crc & 0x8000U)
                crc = (uint16_t)(crc << 1) ^ CRC_POLYNOMIAL;
            else
                crc <<= 1;
        }
    }
    return crc;
}

static uint16_t seal_records(void)
{
    memcpy(storage_block, &records, STORAGE_SIZE);
    records.checksum = block_checksum();
    memcpy(storage_block, &records, STORAGE_SIZE);
    return records.checksum;
}

static RecordsStatus read_slot(uint8_t slot, uint8_t load)
{
    const StorageStatus status = storage_read(slot);
    uint16_t checksum;

    if (status == STORAGE_FAILED)
        return RECORDS_DAMAGED;
    if (status != STORAGE_OK)
        return status;
    memcpy(&checksum, storage_block + AT_CHECKSUM, sizeof checksum);
    if (storage_block[AT_MAGIC] != 'L' || storage_block[AT_MAGIC + 1] != 'W' ||
        !storage_block[AT_VERSION] || checksum != block_checksum())
        return RECORDS_DAMAGED;
    if (storage_block[AT_VERSION] > RECORDS_VERSION)
        return RECORDS_NEWER;
    if (newest_slot == NO_SLOT || (uint8_t)(storage_block[AT_SEQUENCE] - newest_sequence) < 0x80) {
        newest_slot = slot;
        newest_sequence = storage_block[AT_SEQUENCE];
        newest_checksum = checksum;
        if (load)
            memcpy(&records, storage_block, STORAGE_SIZE);
    }
    return STORAGE_OK;
}

/* Finds the newest whole copy. Returns 0 if storage is not to be written to. */
static uint8_t survey(uint8_t load)
{
    uint8_t slot;
    RecordsStatus status;

    newest_slot = NO_SLOT;
    records_status = STORAGE_OK;
    for (slot = 0; slot != STORAGE_SLOTS; ++slot) {
        status = read_slot(slot, load);
        if (status <= STORAGE_EMPTY)
            continue;
        records_status = status;
        if (status != RECORDS_DAMAGED)
            return 0;
    }
    return 1;
}

void records_load(const uint8_t *defaults)
{
    memset(&records, 0, sizeof records);
    records.magic[0] = 'L';
    records.magic[1] = 'W';
    records.version = RECORDS_VERSION;
    memcpy(records.setting, defaults, RECORDS_SETTINGS);
    if (survey(1) && records_status == RECORDS_DAMAGED && newest_slot != NO_SLOT)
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
    if (!survey(0))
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

void records_count_round(void)
{
    uint8_t person = MAX_RIDERS;
    uint8_t seat;
    Level strongest = 0;
    uint8_t tally;

    for (seat = 0; seat != rules.riders; ++seat) {
        if (ai_level[seat] != LEVEL_PERSON) {
            if (ai_level[seat] > strongest)
                strongest = ai_level[seat];
        } else if (person == MAX_RIDERS) {
            person = seat;
        } else {
            return;
        }
    }
    if (person == MAX_RIDERS || rules.teams)
        return;
    tally = (uint8_t)(strongest * ROUND_RESULTS);
    if (round_outcome == ROUND_DRAWN)
        tally += ROUNDS_DRAWN;
    else if (round_outcome != person)
        tally += ROUNDS_LOST;
    if (records.rounds[tally] < MAX_ROUNDS_COUNTED)
        ++records.rounds[tally];
}
