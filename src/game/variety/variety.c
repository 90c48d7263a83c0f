#include "game/variety/variety.h"

#include "game/catalogue.h"
#include "game/layout.h"
#include "game/match.h"
#include "game/variety/own.h"
#include "game/variety/quarter.h"
#include "game/variety/scatter.h"
#include "game/variety/starts.h"

enum { SCATTER, TOUR, VARIETIES };

static const uint8_t SCATTER_ROWS[] = {0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x30, 0x00,
                                       0x60, 0x08, 0x40, 0x18, 0x03, 0x80, 0x07, 0x00};
/* In the lobby's picture, these become three small arenas in a row. */
static const uint8_t TOUR_ROWS[] = {0x00, 0x00, 0x00, 0x00, 0x2a, 0x0a,
                                    0x41, 0x50, 0x22, 0x08, 0x41, 0x10};
static const PackedLayout PICTURES[VARIETIES] = {
    {SCATTER_ID,
     "SCATTER",
     ARENA_NARROW,
     ARENA_HEIGHT,
     {5, 26, 5, 26, 5, 26},
     {4, 19, 19, 4, 11, 12},
     {0, 4, 0, 0, 0, 8, 8, 0, 12, 0, 0, 0, 0, 12, 0, 8, 8, 0, 0, 0, 4, 0},
     SCATTER_ROWS},
    {TOUR_ID,
     "TOUR",
     ARENA_NARROW,
     ARENA_HEIGHT,
     {5, 26, 5, 26, 5, 26},
     {4, 19, 19, 4, 11, 12},
     {0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 8, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0},
     TOUR_ROWS}};

static uint8_t laid_round;

uint8_t ENTRY(variety_count)(void)
{
    return own_count + VARIETIES;
}

void ENTRY(variety_open)(uint8_t place)
{
    uint8_t added = place;

    catalogue_layout = own_draft;
    if (added != LAYOUT_DRAFT) {
        added -= layout_count;
        if (added < VARIETIES) {
            catalogue_layout = added == SCATTER ? PICTURES + SCATTER : PICTURES + TOUR;
            return;
        }
        added -= VARIETIES;
        catalogue_layout = own_layouts[added];
    }
    catalogue_is_unpacked = 1;
}

/* A tour starts where the seed says, and visits every other place before any comes again. */
void ENTRY(variety_choose)(uint8_t round_number)
{
    const uint8_t tour = layout_count + TOUR;
    uint8_t stops = tour;

    laid_round = round_number;
    if (catalogue_laid != tour)
        return;
    if (!catalogue_is_linked)
        stops += own_count;
    catalogue_laid = (uint8_t)((uint16_t)((uint8_t)match_seed + (uint16_t)laid_round) % stops);
    if (catalogue_laid >= tour)
        ++catalogue_laid;
    catalogue_read_name(catalogue_laid);
}

void ENTRY(variety_copy_to_draft)(void)
{
    uint8_t at;
    uint8_t byte;

    for (at = 0; at != LAYOUT_SIZE; ++at) {
        byte = catalogue_byte(at);
        ((uint8_t *)own_draft)[at] = byte;
    }
}

void ENTRY(variety_lay)(void)
{
    quarter_seed(laid_round);
    if (rules.starts == STARTS_ALWAYS_NEW || (rules.starts && laid_round))
        starts_change(laid_round);
    if (catalogue_laid == layout_count + SCATTER)
        scatter_obstacles();
}
