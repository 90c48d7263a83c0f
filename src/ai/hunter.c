/* Hunter rides to where there is the most room. */
#include "ai/flood.h"
#include "ai/random.h"
#include "ai/think.h"

enum {
    CHOICES = 3,
    STRAIGHT_BONUS = 5, /* in the units of the noise; a cell of room outweighs neither */
    NOISE_MASK = 7,
    CELL_WORTH = 4,
    WORK_PER_CELL = 5,
    WORK_PER_CHOICE = 80
};

static uint8_t affordable_cap(void)
{
    const Work cells = (think_budget / CHOICES - WORK_PER_CHOICE) / WORK_PER_CELL;

    return cells > FLOOD_MAX_CAP ? FLOOD_MAX_CAP : (uint8_t)cells;
}

Heading hunter_steer(void)
{
    const uint8_t cap = affordable_cap();
    const Heading ahead = rider_heading[think_seat];
    Heading heading = LEFT_OF(ahead);
    Heading best = ahead;
    uint16_t best_score = 0;
    uint16_t score;
    uint8_t choice;

    for (choice = CHOICES; choice; --choice) {
        think_look(heading);
        score = flood_room(cap);
        if (score) {
            score *= CELL_WORTH;
            score += random_byte() & NOISE_MASK;
            if (heading == ahead)
                score += STRAIGHT_BONUS;
            if (score > best_score) {
                best_score = score;
                best = heading;
            }
        }
        heading = RIGHT_OF(heading);
    }
    return best;
}
