#include "fixture.h"

#include "../ladder/duel.h"
#include "ai/ai.h"
#include "game/arena.h"
#include "game/catalogue.h"
#include "game/layout.h"
#include "game/match.h"

enum { FEWEST_NODES = 24, MOST_NODES = 120, SMALLEST_FLOOR = 13, LARGEST_SMALL_FLOOR = 18 };
enum { MOST_RESERVE = 24 };

/* An index, drawn by percentages that add up to 100. */
static int draw_share(const int *percents, Dice *dice)
{
    int index = 0;

    for (int left = dice_throw(dice, 100); left >= percents[index]; ++index)
        left -= percents[index];
    return index;
}

static Partner draw_partner(const Syllabus *syllabus, Dice *dice)
{
    Partner partner = {.kind = (PartnerKind)draw_share(syllabus->partners, dice)};

    /* At 80 ms the strongest would nearly always win, which takes long and teaches little. */
    if (rules.speed == SPEED_FAST && partner.kind > PARTNER_THREE_ROUNDS)
        partner.kind = PARTNER_TWO_ROUNDS;

    if (partner.kind == PARTNER_CHAMBERS) {
        partner.search = SEARCHER_CHAMBERS;
        partner.search.nodes = dice_between(dice, FEWEST_NODES, MOST_NODES);
    } else if (partner.kind >= PARTNER_ONE_ROUND) {
        partner.search.rounds = (int)partner.kind - PARTNER_ONE_ROUND + 1;
        partner.search.head_on = dice_throw(dice, 6) ? HEAD_ON_SHY : 0;
        partner.search.cell_value = 2;
        partner.search.edge_value = dice_throw(dice, 4) ? 0 : dice_between(dice, 1, 6);
    }
    return partner;
}

static Ground draw_ground(FloorKind kind, Dice *dice)
{
    Ground ground = {ARENA_DUEL, ARENA_DUEL, 0};

    if (kind == FLOOR_SMALL) {
        ground.width = dice_between(dice, SMALLEST_FLOOR, LARGEST_SMALL_FLOOR);
        ground.height = dice_between(dice, SMALLEST_FLOOR, LARGEST_SMALL_FLOOR);
    } else if (kind == FLOOR_VARIED) {
        ground.width = dice_between(dice, ARENA_HEIGHT, ARENA_WIDE);
        ground.height = ground.width <= ARENA_NARROW ? ARENA_TALL : ARENA_HEIGHT;
        ground.blocks = dice_throw(dice, 2) ? dice_between(dice, 1, 12) : 0;
    }
    return ground;
}

Partner fixture_begin(const Syllabus *syllabus, Dice *dice)
{
    const FloorKind floor = (FloorKind)draw_share(syllabus->floors, dice);

    duel_begin(draw_ground(floor, dice), dice);
    if (floor == FLOOR_ARENA) {
        rules.layout =
            dice_throw(dice, 2) ? (uint8_t)dice_throw(dice, catalogue_count()) : LAYOUT_OPEN;
        rules.wide = (uint8_t)dice_throw(dice, 2);
        match_begin_round();
    }
    ai_reserve = 0;
    if (dice_throw(dice, 100) < syllabus->fast) {
        rules.speed = SPEED_FAST;
    } else if (dice_throw(dice, 100) < syllabus->odd_budget) {
        rules.speed = (Speed)dice_between(dice, SPEED_SLOW, SPEED_NORMAL);
        ai_reserve = (uint8_t)dice_throw(dice, MOST_RESERVE);
    }
    return draw_partner(syllabus, dice);
}
