#include "features/gauntlet/briefing.h"

#include "features/gauntlet/campaign/map.h"
#include "features/gauntlet/stages.h"
#include "game/variety/variety.h"
#include "play/seats.h"
#include "records/settings.h"
#include "ui/page.h"
#include "ui/text.h"

#include <string.h>

uint8_t gauntlet_lives;

static Stage stage;
static uint8_t number;

static void set_stage(void)
{
    uint8_t count;

    memcpy(&stage, &STAGES[(uint8_t)(number - 1)], sizeof stage);
    settings_make_rules();
    rules.mode = stage.mode;
    rules.speed = stage.speed;
    rules.layout = catalogue_find(stage.arena);
    rules.starts = variety_count() ? STARTS_ALWAYS_NEW : STARTS_FIXED;
    seats_clear();
    seats_add_person(leading_pad);
    for (count = stage.rivals; count; --count)
        seats_add_computer(stage.level);
}

/* Writes a label, and leaves the pen where its value goes. */
static void begin_fact(const char *label)
{
    pen_x = PAGE_LEFT + 6;
    pen_y += 2;
    pen_ink = INK_SKY;
    text_put(label);
    pen_x = PAGE_LEFT + 15;
    pen_ink = INK_WHITE;
}

static void brief(void)
{
    phrase_begin("STAGE ");
    phrase_add_number(number);
    phrase_add(" OF 12");
    page_begin(phrase);
    begin_fact("RIVALS");
    video_put((Tile)('0' + stage.rivals));
    text_put(" X ");
    text_put(text_line(LEVEL_NAMES, stage.level));
    begin_fact("ARENA");
    catalogue_read_name(rules.layout);
    text_put(catalogue_name);
    begin_fact("SPEED");
    text_put(text_line(SPEED_NAMES, stage.speed));
    begin_fact("LIVES");
    video_put((Tile)('0' + gauntlet_lives));
    if (stage.mode == MODE_TURBO)
        text_centred(NOTICE_ROW, IN_YELLOW "TURBO: HOLD FIRE TO BOOST,\nFIRE AND BACK TO TELEPORT");
}

/* The map may lead to a later stage, whose briefing then follows. */
uint8_t ENTRY(briefing_show)(uint8_t stage_number)
{
    uint8_t chosen = stage_number;

    do {
        number = chosen;
        set_stage();
        brief();
        chosen = map_choose_stage(number - 1);
    } while (chosen > number);
    if (!chosen)
        page_await("RIDE");
    return number;
}
