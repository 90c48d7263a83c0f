#include "watcher.h"

#include "features/brains/panel/lamps.h"
#include "game/grid.h"

const char *const BRAIN_NAMES[2 * BRAIN_KINDS] = {"FLAT", "DEEP", "FLAT+SEARCH", "DEEP+SEARCH"};

bool ride_on(void)
{
    static const Buttons BUTTON_OF[HEADINGS] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};

    for (uint8_t turn = 0; turn != HEADINGS; ++turn) {
        const Heading heading = (rider_heading[ORANGE] + turn) & 3;

        grid_x = rider_x[ORANGE];
        grid_y = rider_y[ORANGE];
        grid_step(heading);
        if (grid_get() == CELL_FLOOR) {
            tap(0, BUTTON_OF[heading]);
            break;
        }
    }
    ride(1);
    return round_outcome == ROUND_RUNNING;
}

Tile tile_of_neuron(int neuron)
{
    return host_screen.tiles[lamp_y[neuron]][lamp_x[neuron]];
}

int count_tiles(Tile first, int kinds, Ink ink)
{
    int count = 0;

    for (int y = 0; y != SCREEN_ROWS; ++y)
        for (int x = 0; x != PORT_COLUMNS; ++x)
            count += (uint8_t)(host_screen.tiles[y][x] - first) < kinds &&
                     (ink == INKS || host_screen.inks[y][x] == ink);
    return count;
}

int stale_neurons(void)
{
    int stale = 0;

    for (int neuron = 0; neuron != brain.neurons; ++neuron) {
        const int activity = neuron_activity[neuron];

        stale += tile_of_neuron(neuron) !=
                 TILE_NEURON + (activity >= 1) + (activity >= 5) + (activity >= 10);
    }
    return stale;
}

int move_of(uint8_t direction)
{
    return (glance.heading[direction] - rider_heading[CYAN] + 1) & 3;
}
