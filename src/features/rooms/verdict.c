#include "features/rooms/verdict.h"

#include "features/rooms/survey.h"

static uint8_t seat;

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

Outcome verdict_find(void)
{
    Outcome leader = ROUND_RUNNING;
    uint16_t most = 0;
    uint16_t room;

    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        room = room_of_seat();
        if (room > most) {
            most = room;
            leader = rider_side[seat];
        }
    }
    for (seat = 0; seat != MAX_RIDERS; ++seat) {
        room = room_of_seat();
        room += room / LEAD_SHARE + LEAD_CELLS;
        if (rider_side[seat] != leader && room >= most)
            return ROUND_RUNNING;
    }
    return leader;
}
