#include "ai/search/rivals.h"
#include "features/brains/network/eyes.h"

#define AT(cells) (RIVAL_ABREAST + (cells))
#define RAY 3, 4, 6, 9, EYES_REACH
#define RIVAL_RAY 1, 2, 4, EYES_RIVAL_REACH
#define STRIP 2, 5, 9, 14
#define QUARTER 1, 4, 9, 16, 26, 40, 58

Glance glance;

const uint8_t MEASURE_FIRST_INPUT[MEASURES + 1] = {
    0, 12, 19, 25, 26, 29, 34, 39, 44, 48, 52, 56, 60, 64, 68, 72, 76, 83, 90, 97, INPUT_CLOSE_UP};

/* clang-format off */
const uint8_t INPUT_THRESHOLD[INPUT_CLOSE_UP] = {
    AT(-10), AT(-6), AT(-3), AT(-2), AT(-1), AT(0), AT(1), AT(2), AT(3), AT(4), AT(6), AT(9),
    AT(1), AT(2), AT(3), AT(4), AT(6), AT(9), AT(13),
    AT(-3), AT(-1), AT(0), AT(1), AT(2), AT(4),
    1,
    DIR_AHEAD, DIR_NEAR, DIR_BEHIND,
    RAY, RAY, RAY,
    RIVAL_RAY, RIVAL_RAY, RIVAL_RAY, RIVAL_RAY,
    STRIP, STRIP, STRIP, STRIP,
    QUARTER, QUARTER, QUARTER, QUARTER};
/* clang-format on */
