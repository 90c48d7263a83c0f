#include "window.h"

#include "game/arena.h"

enum { SPAN = MAP_MAX_SIDE + 2 };

typedef struct {
    int x, y;
} Point;

/* Both ends are inside it. */
typedef struct {
    int left, top, right, bottom;
} Box;

/* A cell, and then the floor that can be reached from it, nearest first. */
typedef struct {
    int count;
    Point cells[SPAN * SPAN];
} Reach;

static Point place_of(const Map *map, int rider)
{
    return (Point){map->x[rider], map->y[rider]};
}

static Point step_from(Point point, Heading heading)
{
    return (Point){point.x + MAP_STEP_X[heading], point.y + MAP_STEP_Y[heading]};
}

static void flood(Reach *reach, const Map *map, Point start)
{
    Map unseen = *map;

    unseen.solid[start.y][start.x] = true;
    reach->cells[0] = start;
    reach->count = 1;
    for (int done = 0; done != reach->count; ++done) {
        for (Heading heading = 0; heading != HEADINGS; ++heading) {
            const Point next = step_from(reach->cells[done], heading);

            if (!unseen.solid[next.y][next.x])
                reach->cells[reach->count++] = next;
            unseen.solid[next.y][next.x] = true;
        }
    }
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int most(int a, int b)
{
    return a > b ? a : b;
}

static int width_of(Box box)
{
    return box.right - box.left + 1;
}

static int height_of(Box box)
{
    return box.bottom - box.top + 1;
}

static bool fits(Box box)
{
    return ARENA_FITS(width_of(box), height_of(box));
}

static bool holds(Box box, Point point)
{
    return point.x >= box.left && point.x <= box.right && point.y >= box.top &&
           point.y <= box.bottom;
}

static Box widened_to_riders_reach(Box box, const Map *map)
{
    Reach reach;

    for (int rider = 0; rider != MAP_RIDERS; ++rider) {
        flood(&reach, map, place_of(map, rider));
        for (const Point *cell = reach.cells; cell != reach.cells + reach.count; ++cell)
            box = (Box){least(box.left, cell->x), least(box.top, cell->y), most(box.right, cell->x),
                        most(box.bottom, cell->y)};
    }
    return box;
}

/* The largest part of `whole` that fits, as nearly centred on `middle` as it can be. */
static Box window_round(Point middle, Box whole)
{
    const int height = least(height_of(whole), ARENA_TALL);
    const int width = least(width_of(whole), height > ARENA_HEIGHT ? ARENA_NARROW : ARENA_WIDE);
    const int left = most(whole.left, least(middle.x - width / 2, whole.right - width + 1));
    const int top = most(whole.top, least(middle.y - height / 2, whole.bottom - height + 1));

    return (Box){left, top, left + width - 1, top + height - 1};
}

/*
 * A window may show a long corridor as shorter than a dead end, so the whole map judges the room.
 */
static void close_smaller_rooms(Map *map)
{
    int rooms[HEADINGS] = {0};
    int largest = 0;
    Reach reach;

    for (Heading heading = 0; heading != HEADINGS; ++heading) {
        const Point next = step_from(place_of(map, MAP_SELF), heading);

        if (map->solid[next.y][next.x])
            continue;
        flood(&reach, map, next);
        rooms[heading] = reach.count;
        largest = most(largest, reach.count);
    }
    for (Heading heading = 0; heading != HEADINGS; ++heading) {
        const Point next = step_from(place_of(map, MAP_SELF), heading);

        map->solid[next.y][next.x] |= rooms[heading] < largest;
    }
}

static void put_rival(Map *map, Point place)
{
    map->x[MAP_RIVAL] = place.x;
    map->y[MAP_RIVAL] = place.y;
    map->solid[place.y][place.x] = true;
}

static void bring_rival_into(Box window, Map *map)
{
    const Point self = place_of(map, MAP_SELF);
    const Point far_corner = {
        self.x - window.left > window.right - self.x ? window.left : window.right,
        self.y - window.top > window.bottom - self.y ? window.top : window.bottom};
    Reach reach;

    flood(&reach, map, place_of(map, MAP_RIVAL));
    for (const Point *cell = reach.cells; cell != reach.cells + reach.count; ++cell) {
        if (holds(window, *cell)) {
            put_rival(map, *cell);
            return;
        }
    }
    put_rival(map, far_corner);
    for (Heading heading = 0; heading != HEADINGS; ++heading) {
        const Point next = step_from(far_corner, heading);

        map->solid[next.y][next.x] = true;
    }
}

static Map cut_out(const Map *map, Box box)
{
    Map part = map_of_walls(width_of(box), height_of(box));

    for (int y = 1; y <= part.height; ++y)
        for (int x = 1; x <= part.width; ++x)
            part.solid[y][x] = map->solid[box.top - 1 + y][box.left - 1 + x];
    for (int rider = 0; rider != MAP_RIDERS; ++rider) {
        part.x[rider] = map->x[rider] - box.left + 1;
        part.y[rider] = map->y[rider] - box.top + 1;
    }
    return part;
}

Map window_of(const Map *map)
{
    const Box within_ring = {2, 2, map->width - 1, map->height - 1};
    const Box nothing = {map->width, map->height, 1, 1};
    const Box whole = widened_to_riders_reach(within_ring, map);

    if (fits(whole))
        return cut_out(map, whole);

    const Box in_reach = widened_to_riders_reach(nothing, map);

    if (fits(in_reach))
        return cut_out(map, in_reach);

    const Box window = window_round(place_of(map, MAP_SELF), in_reach);
    Map seen = *map;

    close_smaller_rooms(&seen);
    bring_rival_into(window, &seen);
    return cut_out(&seen, window);
}
