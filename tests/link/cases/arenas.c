/* Arenas of the players' own, in a linked game. */
#include "cases.h"

#include "game/layout.h"
#include "game/variety/own.h"

#include <string.h>

/* In the host's stream: the terms up to the arena's id, and then a meeting before every 8 bytes. */
enum { AT_ARENA = 2 + 3 * 4 + sizeof(Rules) + 1 + MAX_RIDERS + 1 + 2 + 2 };
#define AT_BYTE(offset) (AT_ARENA + (offset) / 8 + 1 + (offset))

static const Layout YARD = {
    OWN_ID, "YARD", 20, 10, {2, 19, 2, 19, 2, 19}, {2, 9, 9, 2, 5, 6}, {[13] = 0x60, [25] = 0x60}};
static const Layout HALL = {OWN_ID, "HALL", 30, 22, {2, 29, 2, 29, 2, 29}, {2, 21, 21, 2, 5, 18},
                            {0}};

static void reset_with_own_arenas(uint8_t after_scatter)
{
    pair_reset();
    host_script->own_arena = &YARD;
    guest_script->own_arena = &HALL;
    host_script->rules.layout = (uint8_t)(layout_count + after_scatter);
}

static void the_host_sends_its_own_arena_and_the_guest_keeps_its_own(void)
{
    static const Faults BAD_LINE = {.baud = 2400, .delay_ms = 100, .drop = 100, .corrupt = 100};

    for (const Faults *line = &GOOD_LINE; line; line = line == &GOOD_LINE ? &BAD_LINE : NULL) {
        reset_with_own_arenas(2);
        host_script->matches = guest_script->matches = 2;
        play(line);
        EXPECT(both_finished() && guest->own_arenas == 1);
        EXPECT(memcmp(&host->arena, &YARD, LAYOUT_SIZE) == 0);
        EXPECT(memcmp(&guest->arena, &YARD, LAYOUT_SIZE) == 0);
    }
}

static void a_linked_tour_leaves_out_both_sides_own_arenas(void)
{
    reset_with_own_arenas(1);
    host_script->rules.wins = (uint8_t)(layout_count + 2);
    play(&GOOD_LINE);
    EXPECT(both_finished() && host->rounds > layout_count + 1U);
}

static size_t forged_at;
static uint8_t forged_value;

static void forge(Packet *packet)
{
    uint8_t *const byte = stream_byte(packet, forged_at);

    if (byte && forged_at - AT_ARENA < 64 && !guest->ticks)
        *byte = forged_value;
}

static void the_guest_checks_the_arena_before_it_rides_there(void)
{
    static const struct {
        size_t offset;
        uint8_t value;
    } FORGERIES[] = {{offsetof(Layout, name), 'y'},      {offsetof(Layout, width), 31},
                     {offsetof(Layout, height), 0},      {offsetof(Layout, start_x), 0},
                     {offsetof(Layout, start_y), 11},    {offsetof(Layout, start_y), 9},
                     {offsetof(Layout, walls) + 4, 0x10}};

    for (size_t at = 0; at != sizeof FORGERIES / sizeof *FORGERIES; ++at) {
        reset_with_own_arenas(2);
        forged_at = AT_BYTE(FORGERIES[at].offset);
        forged_value = FORGERIES[at].value;
        meddle(HOST, forge);
        play(&GOOD_LINE);
        EXPECT(both_ended(LINK_NONSENSE) && !guest->ticks);
    }
}

void run_arenas_cases(void)
{
    RUN(the_host_sends_its_own_arena_and_the_guest_keeps_its_own);
    RUN(a_linked_tour_leaves_out_both_sides_own_arenas);
    RUN(the_guest_checks_the_arena_before_it_rides_there);
}
