/* Floors to flood, built alike on every machine. */
#ifndef SIM_ROOMS_H
#define SIM_ROOMS_H

#include <stdint.h>

typedef uint8_t Room;
enum {
    ROOM_OPEN,     /* larger than any cap */
    ROOM_CLOSED,   /* open, but small enough to be counted to its last cell */
    ROOM_ROWS,     /* one corridor that winds along the rows */
    ROOM_COLUMNS,  /* and along the columns */
    ROOM_MAZE,     /* a random maze with no loops */
    ROOM_RUBBLE,   /* one cell in four is solid, at random */
    ROOM_FISHBONE, /* forks and dead ends as dense as they can be: the kernel's worst case */
    ROOMS
};

extern const char *const ROOM_NAMES[ROOMS];

/* Lays the room on the widest floor. Random rooms draw on random_byte(). */
void room_lay(Room room);

/* Puts the grid's cursor on a random floor cell. */
void room_pick_floor(void);

#endif
