#include "rooms.h"

#include "ai/random.h"
#include "game/arena.h"

enum { CLOSED_WIDTH = 18, CLOSED_HEIGHT = 14, MAZE_JOINTS = 19 * 11 };

const char *const ROOM_NAMES[ROOMS] = {"open", "closed", "rows",    "columns",
                                       "maze", "rubble", "fishbone"};

/* Every second line is a wall, with a gap at alternate ends. */
static uint8_t winding_wall(uint8_t line, uint8_t along, uint8_t length)
{
    const uint8_t gap = line & 2 ? length : 1;

    return !(line & 1) && along != gap;
}

/* Every third column is a spine, and the teeth of two spines interlock without touching. */
static uint8_t fishbone_wall(void)
{
    const uint8_t phase = grid_x % 3U;

    if (grid_y == 1 || phase == 2)
        return 0;
    return (grid_y & 1) == phase;
}

static uint8_t is_wall(Room room)
{
    switch (room) {
    case ROOM_CLOSED:
        return grid_x > CLOSED_WIDTH || grid_y > CLOSED_HEIGHT;
    case ROOM_ROWS:
        return winding_wall(grid_y, grid_x, arena_width);
    case ROOM_COLUMNS:
        return winding_wall(grid_x, grid_y, arena_height);
    case ROOM_MAZE:
        return 1;
    case ROOM_RUBBLE:
        return !(random_byte() & 0x30);
    case ROOM_FISHBONE:
        return fishbone_wall();
    default:
        return 0;
    }
}

/* A random walk that opens a passage whenever it finds a new joint: every maze is as likely. */
static void carve_maze(void)
{
    uint8_t joints = 1;
    Heading heading;

    grid_x = grid_y = 1;
    grid_put(CELL_FLOOR);
    while (joints != MAZE_JOINTS) {
        heading = random_byte() & 3;
        grid_step(heading);
        grid_step(heading);
        if (!arena_has_cursor()) {
            grid_step(REVERSE_OF(heading));
            grid_step(REVERSE_OF(heading));
        } else if (grid_get() != CELL_FLOOR) {
            grid_step(REVERSE_OF(heading));
            grid_put(CELL_FLOOR);
            grid_step(heading);
            grid_put(CELL_FLOOR);
            ++joints;
        }
    }
}

void room_lay(Room room)
{
    arena_open(ARENA_WIDE, ARENA_HEIGHT);
    for (grid_y = 1; grid_y <= arena_height; ++grid_y)
        for (grid_x = 1; grid_x <= arena_width; ++grid_x)
            if (is_wall(room))
                grid_put(CELL_OBSTACLE);
    if (room == ROOM_MAZE)
        carve_maze();
}

void room_pick_floor(void)
{
    do {
        grid_x = random_byte() & 63;
        grid_y = random_byte() & 31;
    } while (!arena_has_cursor() || grid_get() != CELL_FLOOR);
}
