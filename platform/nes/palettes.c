#include "palettes.h"

#include <string.h>

enum { ALL_PALETTES = 0x0f };

Hue slot_hues[SLOTS];
uint8_t slot_users[SLOTS];
uint8_t hue_holders[HUES];
uint8_t palettes_evicted;
uint8_t palettes_changed;

static Hue slot_owners[SLOTS]; /* the hue that a slot is promised to; others may borrow it */

static uint8_t slot, palette;
static Hue hue;

static void load_slot(void)
{
    static const uint8_t BITS[PALETTES] = {0x01, 0x02, 0x04, 0x08};
    const uint8_t bit = BITS[slot >> 2];

    hue_holders[slot_hues[slot]] &= (uint8_t)~bit;
    hue_holders[hue] |= bit;
    hue_holders[HUE_NONE] = ALL_PALETTES;
    slot_hues[slot] = hue;
    palettes_changed = 1;
}

/* ---- Plans ---- */

/* A plan names each slot's hue by a letter of these. A capital is never lent, and '.' is free. */
static const char HUE_LETTERS[HUES + 1] = ".abcdwelsry.....uv";
static Hue plan_seats[SEATS]; /* what 'a' to 'd' stand for */

static void follow_plan(const char *plan)
{
    memset(slot_hues, HUE_NONE, sizeof slot_hues);
    memset(slot_owners, HUE_NONE, sizeof slot_owners);
    memset(slot_users, 0, sizeof slot_users);
    memset(hue_holders, 0, sizeof hue_holders);
    for (slot = 1; slot != SLOTS; ++slot, ++plan) {
        if (*plan == ' ')
            continue;
        hue = (Hue)(strchr(HUE_LETTERS, *plan | 0x20) - HUE_LETTERS);
        if (IS_SEAT_HUE(hue))
            hue = plan_seats[hue - HUE_SEAT];
        load_slot();
        slot_owners[slot] = hue;
        slot_users[slot] = !(*plan & 0x20);
    }
    patterns_glow = hue_holders[HUE_WHITE] == ALL_PALETTES;
}

/* Returns how many there are. Blue takes the places that are left. */
static uint8_t plan_for_seats(uint8_t seats)
{
    uint8_t count = 0;

    memset(plan_seats, HUE_BLUE, sizeof plan_seats);
    for (hue = HUE_SEAT; seats; ++hue, seats >>= 1)
        if (seats & 1)
            plan_seats[count++] = hue;
    return count;
}

/* The pairs are those that the lobby has on neighbouring rows. */
void palettes_plan_menu(void)
{
    plan_for_seats(0x0f);
    follow_plan("adW bcW seW y.W");
}

void palettes_plan_logo(void)
{
    plan_for_seats(0x0f);
    follow_plan("cdW seW AUW BVW");
}

/* Any two hues of the floor share a palette, so only a block with three can be short of one. */
void palettes_plan_arena(uint8_t seats, uint8_t has_obstacles)
{
    uint8_t hues = plan_for_seats(seats);

    if (hues < 3) {
        follow_plan("abW alW blW ..W");
        return;
    }
    hues += has_obstacles;
    if (hues == 3)
        follow_plan("abW acW bcW L.W");
    else if (hues == 4)
        follow_plan("abc abd cdW L.W");
    else
        follow_plan("abc cdL abd abl");
}

/* ---- Standing in ---- */

/* The slot of a hue in `palette`, 1 to 3, or 0 if it has none. */
static uint8_t find_slot(Hue wanted)
{
    uint8_t found = 3;

    slot = palette;
    slot <<= 2;
    slot += 3;
    do {
        if (!(uint8_t)(slot_hues[slot] ^ wanted))
            break;
        --slot;
    } while (--found);
    return found;
}

static uint8_t find_likeness(Hue wanted)
{
    uint8_t found = 0;

    while (!found && wanted != HUE_BLUE) {
        if (wanted == HUE_WHITE || wanted == HUE_GREY)
            wanted = HUE_SKY;
        else if (wanted == HUE_SKY)
            wanted = HUE_BLUE;
        else
            wanted = HUE_WHITE;
        found = find_slot(wanted);
    }
    return found;
}

uint8_t palettes_stand_in(Hue wanted)
{
    const uint8_t found = find_likeness(wanted);

    return found ? found : 3; /* which every plan fills */
}

/* ---- Making do ---- */

/* What it costs to show a hue in a palette that lacks it. */
enum {
    COST_LOAD = 2,
    COST_BORROW = 3,
    COST_SPRITE = 16, /* a rider's hue can be a sprite */
    COST_LIKENESS = 20,
    COST_WRONG = 40
};

static Hue wanted_hues[CORNERS];
static uint8_t wanted_count;
static Hue loads[4]; /* by slot of the palette being tried */

static uint8_t is_wanted(Hue candidate)
{
    return memchr(wanted_hues, candidate, wanted_count) != NULL;
}

/* A hue takes its own slots from anyone. In an arena, the idle ones are left for the words. */
static uint8_t may_load(void)
{
    if (loads[slot & 3] != HUE_NONE || is_wanted(slot_hues[slot]))
        return 0;
    if (!(uint8_t)(slot_owners[slot] ^ hue))
        return 1;
    if (slot_users[slot] || (screen_scene == SCENE_ARENA && IS_SEAT_HUE(hue)))
        return 0;
    return !is_wanted(slot_owners[slot]);
}

static uint8_t try_hue(void)
{
    if (find_slot(hue))
        return 0;
    for (slot += 3; slot & 3; --slot) {
        if (may_load()) {
            loads[slot & 3] = hue;
            return slot_owners[slot] == HUE_NONE ? COST_LOAD : COST_BORROW;
        }
    }
    if (IS_SEAT_HUE(hue))
        return COST_SPRITE;
    return find_likeness(hue) ? COST_LIKENESS : COST_WRONG;
}

static uint8_t try_palette(void)
{
    uint8_t cost = 0;
    uint8_t index;

    memset(loads, HUE_NONE, sizeof loads);
    for (index = wanted_count; index;) {
        --index;
        hue = wanted_hues[index];
        cost += try_hue();
    }
    return cost;
}

static void evict_users(void)
{
    static const uint8_t SLOT_FLAGS[4] = {0, 0x04, 0x08, 0x10};
    const uint8_t flag = SLOT_FLAGS[slot & 3];
    uint8_t other;
    uint8_t state;

    for (other = 0; other != BLOCKS; ++other) {
        state = block_states[other];
        state ^= palette;
        if (state & BLOCK_PALETTE)
            continue;
        state &= flag;
        if (state)
            block_states[other] |= BLOCK_DIRTY;
    }
    palettes_evicted = 1;
}

uint8_t palettes_make_do(void)
{
    uint8_t best = 0;
    uint8_t least = 0xff;
    uint8_t index;

    wanted_count = 0;
    for (index = 0; index != CORNERS; ++index) {
        hue = block_hues[index];
        if (hue != HUE_NONE && !is_wanted(hue))
            wanted_hues[wanted_count++] = hue;
    }
    for (palette = 0; palette != PALETTES; ++palette) {
        const uint8_t cost = try_palette();

        if (cost < least) {
            least = cost;
            best = palette;
        }
    }
    palette = best;
    try_palette();
    for (slot = (uint8_t)(palette * 4 + 3); slot & 3; --slot) {
        hue = loads[slot & 3];
        if (hue == HUE_NONE)
            continue;
        if (slot_users[slot])
            evict_users();
        load_slot();
    }
    return palette;
}
