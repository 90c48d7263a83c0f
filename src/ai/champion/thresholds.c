/* The thresholds of each sense. Any change here needs `make train-champion`. */
#include "ai/champion/senses.h"
#include "ai/search/probe.h"
#include "ai/search/rivals.h"

#define SIGNED(value) (RIVAL_ABREAST + (value))

/* clang-format off */
const uint8_t SENSE_THRESHOLD[SENSE_ROWS] = {
    0, /* the row of zeroes */
    /* turn */ 0, 1, 2,
    /* rival ahead */ SIGNED(-6), SIGNED(-3), SIGNED(-2), SIGNED(-1), SIGNED(0), SIGNED(1),
        SIGNED(2), SIGNED(3), SIGNED(5), SIGNED(9),
    /* rival aside */ 1, 2, 3, 4, 6, 10,
    /* rival bearing */ SIGNED(-3), SIGNED(-1), SIGNED(0), SIGNED(1), SIGNED(2), SIGNED(4),
    /* rival distance */ 2, 4, 6,
    /* rival parity */ 1,
    /* rival heading */ 1, 2, 3,
    /* rival ray ahead */ 1, 2, 4, 8,
    /* rival ray near */ 1, 3, 8,
    /* rival ray far */ 1, 3, 8,
    /* rival ray behind */ 1, 4,
    /* corner ahead near */ 1,
    /* corner ahead far */ 1,
    /* corner behind near */ 1,
    /* corner behind far */ 1,
    /* rank */ 2, 3, 4,
    /* ray ahead */ 1, 2, 3, 5, 9,
    /* ray near */ 1, 2, 4, 9,
    /* ray far */ 1, 2, 4, 9,
    /* frontier ahead */ 1, 3, 6, PROBE_NO_FRONTIER,
    /* frontier near */ 1, 3, PROBE_NO_FRONTIER,
    /* border ahead */ 5, 9, 12, 15, 19,
    /* border near */ 5, 9, 12, 15, 19,
    /* lead */ SIGNED(-55), SIGNED(-28), SIGNED(-14), SIGNED(-6), SIGNED(-1), SIGNED(2), SIGNED(7),
        SIGNED(14), SIGNED(28), SIGNED(55),
    /* room lost */ 1, 4, 12, 40,
    /* room left behind */ 1, 8, 30, 90,
    /* kept */ 2, 8, 30, 90,
    /* tied */ 1, 3, 8, 16, 32, 80,
    /* ties lost */ 1, 3, 8, 20, 60,
    /* rival ties lost */ 1, 6, 24,
    /* unfinished */ 1,
    /* rival flinches */ 1,
};
/* clang-format on */

const uint8_t SENSE_LAST_ROW[SENSES + 1] = {0,  3,  13, 19, 25, 28,  29,  32,  36,  39,  42,
                                            44, 45, 46, 47, 48, 51,  56,  60,  64,  68,  71,
                                            76, 81, 91, 95, 99, 103, 109, 114, 117, 118, 119};
