#include "features/rooms/verdict.h"

#include "features/rooms/plan.h"
#include "features/rooms/survey.h"

enum { LEAD_CELLS = 10 };

static uint8_t seat, leading_seat;
static Outcome leader;

static uint16_t room_of_seat(void)
{
    return survey_rooms[seat];
}

/* With two riders left the next crash ends the round, whatever it does to the walls. */
uint8_t verdict_is_possible(void)
{
    uint8_t riding = 0;

    if (rules.mode != MODE_CLASSIC)
        return 0;
    if (!rules.vanish && !rules.blast)
        return 1;
    for (seat = rules.riders; seat;) {
        --seat;
        if (rider_alive[seat])
            ++riding;
        else if (rider_length[seat])
            return 0; /* its fuse still burns */
    }
    return riding == MIN_RIDERS;
}

uint8_t verdict_has_lead(void)
{
    uint16_t most = 0;
    uint16_t room;

    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        room = room_of_seat();
        if (room > most) {
            most = room;
            leader = rider_side[seat];
            leading_seat = seat;
        }
    }
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        room = room_of_seat();
        room += room;
        room += LEAD_CELLS;
        if (rider_side[seat] != leader && room >= most)
            return 0;
    }
    return 1;
}

Outcome verdict_confirm(void)
{
    survey_begin(leading_seat);
    plan_light = LIGHT_NONE;
    while (survey_step() == SURVEY_UNFINISHED) {
    }
    if (verdict_has_lead())
        return leader;
    return ROUND_RUNNING;
}
