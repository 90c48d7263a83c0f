#include "records/rounds.h"

#include "game/round.h"
#include "records/level_numbers.h"

void records_count_round(void)
{
    uint8_t person = MAX_RIDERS;
    uint8_t seat;
    Level strongest = 0;
    uint16_t *tally;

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
    tally = level_rounds(strongest);
    if (round_outcome == ROUND_DRAWN)
        tally += ROUNDS_DRAWN;
    else if (round_outcome != person)
        tally += ROUNDS_LOST;
    if (*tally < MAX_ROUNDS_COUNTED)
        ++*tally;
}
