#include "window.h"

uint8_t window_state[WINDOW_PARTS] = {0};
uint16_t window_start[WINDOW_PARTS] = {0}, window_top[WINDOW_PARTS] = {0};
uint8_t window_mark[WINDOW_MARK_SIZE] = {0};

Part window_wanted;

/* main.c returns to the first part, and so finds all the home parts back. */
uint8_t part_reach(Part part)
{
    window_wanted = part;
    if (window_wanted)
        return window_state[window_wanted] < WINDOW_ABSENT;
    do {
        if (window_state[window_wanted] == (WINDOW_HOME | WINDOW_ABSENT))
            return 0;
    } while (++window_wanted != WINDOW_PARTS);
    return 1;
}
