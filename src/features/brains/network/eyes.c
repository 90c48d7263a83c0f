/* The twin of platform/6502/eyes.s. */
#include "features/brains/network/eyes.h"

#include "ai/search/rivals.h"
#include "game/arena.h"

#include <string.h>

enum { ZONES_ACROSS = 3, MIDDLE_ZONE = 4, ZONES = 9, RINGS_WITHIN_RIM = 2 };

static uint8_t is_solid(void)
{
    if (!arena_has_cursor())
        return 1;
    return grid_get() != CELL_FLOOR;
}

static void go_to(uint8_t seat)
{
    grid_x = rider_x[seat];
    grid_y = rider_y[seat];
}

/* Decides which of left and right is DIR_NEAR. For a rival in line, its heading decides. */
static void face_rival(void)
{
    const Heading ahead = rider_heading[think_seat];
    Heading near_heading = RIGHT_OF(ahead);

    if (rival_toward[near_heading] < RIVAL_ABREAST + (rider_heading[rival_seat] == LEFT_OF(ahead)))
        near_heading = LEFT_OF(ahead);
    glance.heading[DIR_FAR] = REVERSE_OF(near_heading);
    glance.heading[DIR_AHEAD] = ahead;
    glance.heading[DIR_NEAR] = near_heading;
    glance.heading[DIR_BEHIND] = REVERSE_OF(ahead);
}

static void place_rival(void)
{
    const uint8_t ahead = rival_toward[glance.heading[DIR_AHEAD]];
    const uint8_t aside = rival_toward[glance.heading[DIR_NEAR]];
    const uint8_t along = ahead < RIVAL_ABREAST ? (uint8_t)-ahead : ahead;

    glance.measure[MEASURE_RIVAL_AHEAD] = ahead;
    glance.measure[MEASURE_RIVAL_ASIDE] = aside;
    glance.measure[MEASURE_RIVAL_BEARING] = (uint8_t)(RIVAL_ABREAST + along - aside);
    glance.measure[MEASURE_RIVAL_PARITY] = (ahead ^ aside) & 1;
}

static uint8_t ray(uint8_t seat, Heading heading, uint8_t reach)
{
    uint8_t length;

    go_to(seat);
    for (length = 0; length != reach; ++length) {
        grid_step(heading);
        if (grid_get() != CELL_FLOOR)
            break;
    }
    return length;
}

static uint8_t band(uint8_t place, uint8_t middle)
{
    return (uint8_t)((place + 1 >= middle) + (place > middle + 1));
}

/* The coarse view samples one cell in four: those an odd distance across and down. */
static void survey(uint8_t *zone)
{
    const uint8_t x = rider_x[think_seat];
    const uint8_t y = rider_y[think_seat];
    uint8_t *row;

    memset(zone, 0, ZONES);
    for (grid_y = (uint8_t)(1 + (y & 1)); grid_y <= arena_height; grid_y += 2) {
        row = zone + band(grid_y, y) * ZONES_ACROSS;
        for (grid_x = (uint8_t)(1 + (x & 1)); grid_x <= arena_width; grid_x += 2)
            if (grid_get() == CELL_FLOOR)
                ++row[band(grid_x, x)];
    }
}

static void look_each_direction(void)
{
    static const uint8_t ZONE_STEP[HEADINGS] = {0x100 - ZONES_ACROSS, 1, ZONES_ACROSS, 0xff};
    uint8_t zone[ZONES];
    uint8_t direction;
    uint8_t at;
    Heading heading;

    survey(zone);
    for (direction = 0; direction != HEADINGS; ++direction) {
        heading = glance.heading[direction];
        if (heading == rider_heading[rival_seat])
            glance.measure[MEASURE_RIVAL_HEADING] = direction;
        if (direction != DIR_BEHIND)
            glance.measure[MEASURE_RAY + direction] = ray(think_seat, heading, EYES_REACH);
        glance.measure[MEASURE_RIVAL_RAY + direction] = ray(rival_seat, heading, EYES_RIVAL_REACH);
        at = (uint8_t)(MIDDLE_ZONE + ZONE_STEP[heading]);
        glance.measure[MEASURE_STRIP + direction] = zone[at];
        at += ZONE_STEP[glance.heading[(direction + 1) & 3]];
        glance.measure[MEASURE_QUARTER + direction] = zone[at];
    }
}

static void threshold_measures(void)
{
    uint8_t measure;
    uint8_t input;
    uint8_t reached;

    for (measure = 0; measure != MEASURES; ++measure) {
        reached = 0;
        for (input = MEASURE_FIRST_INPUT[measure]; input != MEASURE_FIRST_INPUT[measure + 1];
             ++input)
            if (glance.measure[measure] >= INPUT_THRESHOLD[input])
                ++reached;
        if (reached)
            glance.input[glance.lit++] = (uint8_t)(MEASURE_FIRST_INPUT[measure] + reached - 1);
    }
}

static void look_close(void)
{
    uint8_t input = INPUT_CLOSE_UP;
    uint8_t ring;
    uint8_t direction;
    uint8_t steps;

    go_to(think_seat);
    for (ring = 1; ring <= EYES_RINGS; ++ring) {
        grid_step(glance.heading[DIR_NEAR]);
        grid_step(glance.heading[DIR_BEHIND]);
        for (direction = 0; direction != HEADINGS; ++direction) {
            for (steps = (uint8_t)(2 * ring); steps; --steps) {
                glance.input[glance.lit] = input++;
                glance.lit += is_solid();
                grid_step(glance.heading[direction]);
            }
        }
        if (ring == RINGS_WITHIN_RIM)
            glance.lit_within_rim = glance.lit;
    }
}

void eyes_look(void)
{
    face_rival();
    place_rival();
    look_each_direction();
    glance.lit = 0;
    threshold_measures();
    look_close();
}
