#include "records/level_numbers.h"

#include <stddef.h>

enum { AT_SEATS = offsetof(Records, setting) + SETTING_SEAT, LINK_RIDER = 3 };

/* clang-format off */
const uint8_t LEVEL_NUMBERS[2 * RIVALS] = {
    0, 1, 8, 2, 9, 3, 4, 5, 6, 7,
    LEVEL_ROOKIE, LEVEL_HUNTER, LEVEL_ACE, LEVEL_CHAMPION, LEVEL_FLAT, LEVEL_DEEP,
    LEVEL_FLAT_SEARCH, LEVEL_DEEP_SEARCH, LEVEL_RANGER, LEVEL_MASTER};

/* All but the first have 0 for nobody, and else a level plus one. */
static const uint8_t PLACES[] = {
    offsetof(Records, setting) + SETTING_RIVAL, offsetof(Records, link) + LINK_RIDER,
    AT_SEATS, AT_SEATS + 1, AT_SEATS + 2, AT_SEATS + 3};
/* clang-format on */

void level_numbers_convert(uint8_t direction)
{
    uint8_t setting = sizeof PLACES;
    uint8_t place;
    uint8_t value;

    do {
        --setting;
        place = PLACES[setting];
        value = storage_block[place];
        if (setting)
            --value;
        if (value < RIVALS) {
            value += direction;
            value = LEVEL_NUMBERS[value];
        }
        if (setting)
            ++value;
        storage_block[place] = value;
    } while (setting);
}

uint16_t *level_rounds(Level level)
{
    return records.rounds + (uint8_t)(LEVEL_NUMBERS[level] * ROUND_RESULTS);
}
