#include "series.h"

#include "game/arena.h"
#include "game/round.h"

#include <math.h>
#include <stdlib.h>

enum { FLIP_X = 1, FLIP_Y = 2, FLIPS = 4 };

static void play(Player players[DUELLISTS], uint8_t first_seat, Dice *dice)
{
    Bitboard floor = bitboard_of_floor();

    for (int i = 0; i != DUELLISTS; ++i)
        player_begin(&players[i]);
    while (round_outcome == ROUND_RUNNING) {
        for (uint8_t seat = 0; seat != DUELLISTS; ++seat)
            rider_intent[seat] = player_steer(&players[seat ^ first_seat], &floor, seat, dice);
        duel_tick(&floor);
    }
    for (int i = 0; i != DUELLISTS; ++i)
        player_end(&players[i]);
}

/* A hash of whose wall is where, the same for the arena's mirror images. */
static uint64_t ending(uint8_t first_seat)
{
    uint64_t least = UINT64_MAX;

    for (int flip = 0; flip != FLIPS; ++flip) {
        uint64_t hash = 0;

        for (int y = 1; y <= arena_height; ++y) {
            for (int x = 1; x <= arena_width; ++x) {
                grid_x = (uint8_t)(flip & FLIP_X ? arena_width + 1 - x : x);
                grid_y = (uint8_t)(flip & FLIP_Y ? arena_height + 1 - y : y);
                const Cell cell = grid_get();
                hash *= 1000003;
                if (cell & CELL_KIND)
                    hash += CELL_OWNER_OF(cell) == first_seat ? 1 : 2;
            }
        }
        if (hash < least)
            least = hash;
    }
    return least;
}

static int compare_endings(const void *first, const void *second)
{
    const uint64_t a = *(const uint64_t *)first;
    const uint64_t b = *(const uint64_t *)second;

    return (a > b) - (a < b);
}

static void set_interval(Series *series)
{
    const double z = 1.96;
    const double n = series->distinct;
    const double p = series->share;
    const double centre = (p + z * z / (2 * n)) / (1 + z * z / n);
    const double reach = z * sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n);

    series->low = fmax(centre - reach, 0);
    series->high = fmin(centre + reach, 1);
}

Series series_play(Player players[DUELLISTS], Ground ground, int games, Dice seed)
{
    static uint64_t endings[SERIES_MAX_GAMES];
    Series series = {0};

    for (int game = 0; game != games; ++game) {
        const uint8_t seat = game & 1;
        Dice dice = seed * SERIES_MAX_GAMES + (Dice)(game / 2);

        duel_begin(ground, &dice);
        play(players, seat, &dice);
        series.wins += round_outcome == seat;
        series.draws += round_outcome == ROUND_DRAWN;
        endings[game] = ending(seat);
    }
    qsort(endings, (size_t)games, sizeof *endings, compare_endings);
    for (int game = 0; game != games; ++game)
        series.distinct += !game || endings[game] != endings[game - 1];
    series.losses = games - series.wins - series.draws;
    series.share = (series.wins + series.draws / 2.0) / games;
    set_interval(&series);
    return series;
}
