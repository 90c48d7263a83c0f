#include "features/front/title.h"

#include "game/grid.h"
#include "game/riders.h"
#include "records/records.h"
#include "records/saving.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/paint.h"
#include "ui/text.h"
#include "version.h"

/* Four riders chase each other round the words. */
enum {
    TRACK_TOP = 10,
    TRACK_WIDTH = 27,
    TRACK_HEIGHT = 8,
    HALF_LAP = TRACK_WIDTH + TRACK_HEIGHT,
    LAP = 2 * HALF_LAP,
    SPACING = LAP / MAX_RIDERS,
    TRAIL = SPACING - 4,
    IDLE_STEPS = 200 /* of a tenth of a second */
};

/* Puts the cursor on a place of the track, counted clockwise, and returns the way on from it. */
static Heading go_to(uint8_t place)
{
    uint8_t along = place % (uint8_t)LAP;
    const uint8_t returning = along >= HALF_LAP;
    Heading heading = EAST;

    if (returning)
        along -= HALF_LAP;
    grid_x = along;
    grid_y = 0;
    if (along >= TRACK_WIDTH) {
        grid_x = TRACK_WIDTH;
        along -= TRACK_WIDTH;
        grid_y = along;
        heading = SOUTH;
    }
    if (!returning)
        return heading;
    grid_x = TRACK_WIDTH - grid_x;
    grid_y = TRACK_HEIGHT - grid_y;
    return REVERSE_OF(heading);
}

static void chase(uint8_t step)
{
    uint8_t place = step % (uint8_t)LAP + LAP;
    Cell trail;
    Cell cell;
    Heading onward;

    for (trail = CELL_TRAIL; trail != CELL_LANDING; trail += 0x10) {
        go_to(place - TRAIL);
        paint_cell(CELL_FLOOR);
        cell = (Cell)(go_to(place - 1) << 2);
        onward = go_to(place);
        cell |= trail;
        cell |= onward;
        paint_cell(cell);
        grid_step(onward);
        cell = HEAD_SHAPE[onward];
        cell |= trail;
        paint_cell(cell);
        place += SPACING;
    }
}

void ENTRY(title_begin)(void)
{
    text_begin(SCENE_TITLE);
    video_logo();
    text_centred(TRACK_TOP + TRACK_HEIGHT + 3, IN_GREY "LIGHTWALL " VERSION);
}

uint8_t ENTRY(title_show)(void)
{
    uint8_t step;

    text_centred(TRACK_TOP + 2, IN_SKY "THE LAST ONE MOVING WINS\n\n\n" IN_WHITE "PRESS FIRE");
    if (records_status != STORAGE_NONE)
        saving_report();
    paint_left = PAGE_LEFT + 1;
    paint_top = TRACK_TOP;
    audio_tune(TUNE_TITLE);
    for (step = 0; step != TRAIL + IDLE_STEPS; ++step) {
        chase(step);
        if (step >= TRAIL && controls_await(ANY_BUTTON, 1)) {
            audio_effect(EFFECT_SELECT);
            return 1;
        }
    }
    return 0;
}
