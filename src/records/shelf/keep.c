#include "records/shelf/keep.h"

#include <string.h>

static uint8_t slot;
static uint8_t at;
static uint8_t is_lacking[STORAGE_SLOTS]; /* the slot has no whole copy of anything */

void shelf_clear_spare(void)
{
    shelf_point_at(shelf_spare);
    memset(shelf_copy, 0, STORAGE_SHORT_SIZE);
}

ArenaId shelf_free_id(void)
{
    ArenaId id = OWN_ID;

    for (at = 0; at != own_count && own_layouts[at]->id == id; ++at)
        ++id;
    return at == OWN_ARENAS ? 0 : id;
}

uint8_t shelf_has_namesake(const Layout *layout)
{
    for (at = 0; at != own_count; ++at)
        if (own_layouts[at]->id != layout->id && strcmp(own_layouts[at]->name, layout->name) == 0)
            return 1;
    return 0;
}

/* A save that reported a failure may have got through all the same. The next must outrank it. */
static void outrank_block(void)
{
    at = shelf_slot_of[SHELF_NUMBER_OF(shelf_block.layout.id)];
    if (!at || at == slot)
        return;
    shelf_point_at(at);
    if (shelf_copy->sequence <= shelf_block.sequence)
        shelf_copy->sequence = shelf_block.sequence + 1;
}

/* Refuses storage that holds an arena which was not there before, since a save might hide it. */
static RecordsStatus survey(void)
{
    RecordsStatus status;

    for (slot = STORAGE_LONG_SLOTS; slot != STORAGE_SLOTS; ++slot) {
        status = shelf_read(slot);
        is_lacking[slot] = status;
        if (status == STORAGE_OK) {
            if (shelf_block.checksum != shelf_seen[slot] && shelf_block.checksum != shelf_tried)
                return RECORDS_FOREIGN;
            shelf_seen[slot] = shelf_block.checksum;
            outrank_block();
        } else if (status != STORAGE_EMPTY && status != RECORDS_DAMAGED && status != SHELF_UNUSED) {
            return status;
        }
    }
    return STORAGE_OK;
}

static void write_slot(void)
{
    shelf_point_at(slot);
    memset(storage_block, 0, STORAGE_SIZE);
    memcpy(storage_block, shelf_copy, STORAGE_SHORT_SIZE);
    shelf_block.magic[0] = 'L';
    shelf_block.magic[1] = 'W';
    shelf_block_version = SHELF_VERSION;
    shelf_seal();
    shelf_tried = shelf_block.checksum;
    shelf_status = storage_write(slot);
    if (shelf_status == STORAGE_OK)
        shelf_seen[slot] = shelf_tried;
}

/*
 * A new disk gets all of the arenas, in the slots' order, and a damaged copy is made whole again.
 */
static void write_lacking(void)
{
    const uint8_t *holder;

    for (slot = STORAGE_LONG_SLOTS; slot != STORAGE_SLOTS && shelf_status == STORAGE_OK; ++slot) {
        holder = memchr(shelf_slot_of, slot, OWN_ARENAS);
        if (!holder || !is_lacking[slot])
            continue;
        write_slot();
        if (shelf_status == STORAGE_OK)
            shelf_is_unsaved[(uint8_t)(holder - shelf_slot_of)] = 0;
    }
}

void shelf_keep(const Layout *layout)
{
    const uint8_t number = SHELF_NUMBER_OF(layout->id);
    const uint8_t older = shelf_slot_of[number];
    uint16_t sequence = 0;

    shelf_clear_spare();
    memcpy(own_draft, layout, LAYOUT_SIZE);
    shelf_status = survey();
    if (older) {
        shelf_point_at(older);
        sequence = shelf_copy->sequence + 1;
    }
    shelf_point_at(shelf_spare);
    shelf_copy->sequence = sequence;
    write_lacking();
    slot = shelf_spare;
    if (shelf_status == STORAGE_OK)
        write_slot();
    shelf_is_unsaved[number] = shelf_status;
    if (shelf_status == STORAGE_OK || !older) {
        shelf_slot_of[number] = shelf_spare;
    } else {
        /* The older slot has the only saved copy, so it must not become the spare. */
        shelf_point_at(older);
        memcpy(&shelf_copy->layout, layout, LAYOUT_SIZE);
    }
    shelf_list();
}
