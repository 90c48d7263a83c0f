/* Hunter rides to where there is the most room. */
#include "ai/random.h"
#include "ai/search/flood.h"
#include "ai/think.h"
#include "game/grid.h"

/* Between equal rooms, the noise beats the bonus on about one tick in twenty. */
enum { CHOICES = 3, CELL_SCORE = 16, NOISE_MASK = 15, STRAIGHT_BONUS = 12 };

/* Worst cases on the 6502: for a cell of a flood, and for the rest of trying one move. */
enum { WORK_PER_CELL = 6, WORK_PER_CHOICE = 88 };

static Heading open_moves[CHOICES];
static uint8_t moves;

static void consider(Heading heading)
{
    const Heading move = heading;

    think_look(move);
    if (grid_get() == CELL_FLOOR) {
        open_moves[moves] = move;
        ++moves;
    }
}

/* The budget is shared among the open moves, so a rider beside a wall sees farther. */
static uint8_t affordable_cap(void)
{
    Work cells = think_budget;

    if (cells <= CHOICES * (WORK_PER_CHOICE + WORK_PER_CELL))
        return 1;
    cells -= CHOICES * WORK_PER_CHOICE;
    if (moves == CHOICES)
        cells /= CHOICES * WORK_PER_CELL;
    else
        cells /= (CHOICES - 1) * WORK_PER_CELL;
    return cells > FLOOD_MAX_CAP ? FLOOD_MAX_CAP : (uint8_t)cells;
}

Heading hunter_steer(void)
{
    const Heading ahead = rider_heading[think_seat];
    Heading best = ahead;
    Heading move;
    uint16_t best_score = 0;
    uint16_t score;
    uint8_t cap;

    moves = 0;
    consider(LEFT_OF(ahead));
    consider(RIGHT_OF(ahead));
    consider(ahead);
    if (!moves)
        return ahead;
    if (moves == 1)
        return open_moves[0];

    cap = affordable_cap();
    do {
        --moves;
        move = open_moves[moves];
        think_look(move);
        score = (uint16_t)(flood_room(cap) * CELL_SCORE);
        score += (uint8_t)(random_byte() & NOISE_MASK);
        if (move == ahead)
            score += STRAIGHT_BONUS;
        if (score > best_score) {
            best_score = score;
            best = move;
        }
    } while (moves);
    return best;
}
