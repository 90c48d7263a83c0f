#include "features/brains/panel/board.h"

#include "features/brains/panel/lamps.h"
#include "features/brains/panel/looks.h"
#include "features/brains/panel/pictures.h"
#include "features/brains/panel/readings.h"
#include "records/settings.h"

#include <string.h>

enum { NEURON_KINDS = MAX_LAYERS, FROM_LEFT = 0xfe, FROM_ABOVE };

/* The marks of pictures.h: neurons, the other lamps, then what never changes. */
static const char LEGEND[] = "xyzm"
                             "e-/`|=:,.pqabstcd!"
                             "^})]_[({#;";

/* clang-format off */
static const uint8_t FIRST_SOURCE[] = {
    READING_EYE, FROM_LEFT, FROM_LEFT, FROM_LEFT, FROM_ABOVE,
    READING_FEEDBACK, READING_FEEDBACK, READING_FEEDBACK, READING_FEEDBACK,
    READING_PICK, READING_MOVE, READING_MOTOR, READING_MOTOR, READING_VALUE, READING_VALUE,
    READING_CURVE, READING_CURVE, READING_MARK};

static const uint8_t STYLE[sizeof FIRST_SOURCE] = {
    STYLE_NEURON, STYLE_FIBRE_EW, STYLE_FIBRE_RISING, STYLE_FIBRE_FALLING, STYLE_FIBRE_NS,
    STYLE_FIBRE_EW, STYLE_FIBRE_NS, STYLE_FIBRE_RISING, STYLE_FIBRE_FALLING,
    STYLE_ARROW, STYLE_ARROW, STYLE_BAR_TOP, STYLE_BAR_FOOT, STYLE_HOT_BAR_TOP, STYLE_HOT_BAR_FOOT,
    STYLE_BAR_TOP, STYLE_BAR_FOOT, STYLE_MARK};
/* clang-format on */

enum { LAMP_KINDS = NEURON_KINDS + sizeof FIRST_SOURCE, STEM = sizeof LEGEND - 2 };

static uint8_t next_source[LAMP_KINDS];
static uint8_t source_above[PORT_COLUMNS - DUEL_COLUMNS];
static uint8_t source_left;
static uint8_t kind_of_mark;
static uint8_t first_motor_direction;

static void add_lamp(void)
{
    const uint8_t column = pen_x - DUEL_COLUMNS;
    uint8_t source = next_source[kind_of_mark];
    uint8_t lamp = source;
    uint8_t style;

    if (source == FROM_LEFT) {
        source = source_left;
    } else if (source == FROM_ABOVE) {
        source = source_above[column];
    } else if (source != READING_FEEDBACK) {
        ++next_source[kind_of_mark];
        source_above[column] = source_left = source;
    }
    if (kind_of_mark >= NEURON_KINDS) {
        lamp = lamp_count++;
        style = STYLE[(uint8_t)(kind_of_mark - NEURON_KINDS)];
        lamp_style[lamp] = style;
        lamp_source[lamp] = source;
    }
    lamp_x[lamp] = pen_x++;
    lamp_y[lamp] = pen_y;
}

static void lay_mark(char mark)
{
    const char *const found = strchr(LEGEND, mark);

    if (!found) {
        pen_ink = INK_WHITE;
        if (mark == ' ')
            ++pen_x;
        else
            video_put(TILE_OF_CHARACTER(mark));
        return;
    }
    kind_of_mark = (uint8_t)(found - LEGEND);
    pen_ink = INK_BLUE;
    if (kind_of_mark < LAMP_KINDS)
        add_lamp();
    else
        video_put(kind_of_mark == STEM ? TILE_FIBRE_NS : kind_of_mark + (TILE_RIM - LAMP_KINDS));
}

static void lay_picture(const char *picture, uint8_t row)
{
    const char *mark = picture;

    memcpy(next_source + NEURON_KINDS, FIRST_SOURCE, sizeof FIRST_SOURCE);
    pen_x = DUEL_COLUMNS;
    for (pen_y = row; *mark; ++mark) {
        if (*mark == '\n') {
            pen_x = DUEL_COLUMNS;
            ++pen_y;
        } else {
            lay_mark(*mark);
        }
    }
}

void board_lay(uint8_t kind)
{
    next_source[0] = 0;
    memcpy(next_source + 1, brain.layer_end, NEURON_KINDS - 2);
    next_source[NEURON_KINDS - 1] = brain.neurons - MOTORS;
    first_motor_direction = DIR_FAR;
    lamp_count = brain.neurons;
    memset(lamp_shown, NO_LOOK, sizeof lamp_shown);
    lay_picture(BRAIN_PICTURES[(uint8_t)(kind * DRAWINGS + settings[SETTING_DRAWING])], BRAIN_ROW);
    lay_picture(CHARTS_PICTURE, CHARTS_ROW);
    if (brain_searches)
        lay_picture(SEARCH_PICTURE, CHARTS_ROW);
}

static void swap_outer_motors(uint8_t *by_lamp)
{
    uint8_t *const motor = by_lamp + (uint8_t)(brain.neurons - MOTORS);
    const uint8_t was_far = motor[DIR_FAR];

    motor[DIR_FAR] = motor[DIR_NEAR];
    motor[DIR_NEAR] = was_far;
}

void board_face(void)
{
    if (readings_mirror(MOVE_LEFT) == first_motor_direction)
        return;
    first_motor_direction ^= DIR_NEAR;
    swap_outer_motors(lamp_x);
    swap_outer_motors(lamp_y);
    swap_outer_motors(lamp_shown);
}
