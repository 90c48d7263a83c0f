#include "ui/page.h"

#include "game/cell.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/text.h"

enum { HEADING_ROW = 1, ACTION_ROW = 21 };

void page_begin(const char *heading)
{
    const uint8_t gap = (uint8_t)(PORT_COLUMNS - text_width(heading)) >> 1;

    text_begin(SCENE_MENU);
    pen_x = 0;
    pen_y = HEADING_ROW;
    pen_ink = INK_ORANGE;
    text_fill(TILE_RIDERS + WALL_EW, gap - 2);
    pen_ink = INK_GLOW + INK_ORANGE;
    video_put(TILE_RIDERS + WALL_SHAPES + EAST);
    ++pen_x;
    pen_ink = INK_WHITE;
    text_put(heading);
    ++pen_x;
    pen_ink = INK_GLOW + INK_CYAN;
    video_put(TILE_RIDERS + RIDER_TILES + WALL_SHAPES + WEST);
    pen_ink = INK_CYAN;
    text_fill(TILE_RIDERS + RIDER_TILES + WALL_EW, PORT_COLUMNS);
}

void page_await(const char *action)
{
    phrase_begin(IN_YELLOW "> " IN_WHITE);
    phrase_add(action);
    phrase_add(IN_YELLOW " <");
    text_centred(ACTION_ROW, phrase);
    controls_flush();
    controls_await(ANY_BUTTON, FOREVER);
    audio_effect(EFFECT_SELECT);
}

void page_notice(uint8_t row, const char *line)
{
    phrase_begin(line);
    text_at(0, row);
    text_fill(TILE_FLOOR, PAGE_LEFT + PAGE_COLUMNS);
    text_centred(row, phrase);
}

void page_announce(const char *job)
{
    pen_ink = INK_WHITE;
    page_notice(NOTICE_ROW, "");
    page_notice(NOTICE_ROW + 1, job);
    controls_await(0, 1);
}
