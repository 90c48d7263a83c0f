/*
 * floods ROOM run|idle: floods a room from random cells, through whole cycles of stamps so that
 * the wipes count, and prints how many cells that was. An idle run does all but the floods.
 */
#include "../sim/rooms.h"
#include "ai/random.h"
#include "ai/search/flood.h"
#include "ai/search/marks.h"

#include <stdio.h>
#include <string.h>

enum { SAMPLES = 4 };

int main(int argc, char **argv)
{
    unsigned long cells = 0;
    Room room = 0;
    uint8_t running;
    uint8_t sample;
    uint8_t floods;
    uint8_t count = 0;

    while (argc == 3 && room != ROOMS && strcmp(argv[1], ROOM_NAMES[room]) != 0)
        ++room;
    if (argc != 3 || room == ROOMS) {
        (void)fputs("usage: floods ROOM run|idle\n", stderr);
        return 2;
    }
    running = argv[2][0] == 'r';
    random_seed(1);
    marks_stamp = MARKS_LAST_STAMP;
    for (sample = SAMPLES; sample; --sample) {
        room_lay(room);
        for (floods = MARKS_LAST_STAMP; floods; --floods) {
            room_pick_floor();
            if (running)
                count = flood_room(FLOOD_MAX_CAP);
            cells += count;
        }
    }
    (void)printf("%lu\n", cells);
    return 0;
}
