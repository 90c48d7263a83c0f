#include "features/editor/naming.h"

#include "features/editor/draft.h"
#include "records/shelf/keep.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/page.h"
#include "ui/repeat.h"
#include "ui/text.h"

#include <string.h>

enum { NAME_ROW = 8, NAME_COLUMN = (PAGE_COLUMNS - 2 * LAYOUT_NAME_LENGTH) / 2 + 1 };

/* Each end repeats the other, so that a step from any letter stays within it. */
static const char WHEEL[] = "9 ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";

static char letters[LAYOUT_NAME_LENGTH];
static uint8_t place;
static uint8_t at;

static void draw(void)
{
    for (at = 0; at != LAYOUT_NAME_LENGTH; ++at) {
        text_at((uint8_t)(at * 2 + NAME_COLUMN), NAME_ROW);
        pen_ink = INK_WHITE;
        video_put(TILE_OF_CHARACTER(letters[at]));
        --pen_x;
        ++pen_y;
        pen_ink = at == place ? INK_YELLOW : INK_GREY;
        video_put(at == place ? TILE_PIP_FULL : TILE_OF_CHARACTER('-'));
    }
}

/* Gives the draft the letters, without the blanks at their ends. Returns whether that will do. */
static uint8_t take_name(void)
{
    uint8_t length = 0;
    uint8_t kept = 0;

    for (at = 0; at != LAYOUT_NAME_LENGTH; ++at) {
        if (letters[at] != ' ' || length)
            draft.name[length++] = letters[at];
        if (letters[at] != ' ')
            kept = length;
    }
    memset(draft.name + kept, 0, (uint8_t)(sizeof draft.name - kept));
    if (kept && !shelf_has_namesake(&draft))
        return 1;
    pen_ink = INK_YELLOW;
    page_notice(NOTICE_ROW, kept ? "ANOTHER ARENA HAS THAT NAME" : "IT NEEDS A NAME");
    audio_effect(EFFECT_THUD);
    return 0;
}

uint8_t ENTRY(naming_run)(void)
{
    char before[sizeof draft.name];
    const char *letter;

    memcpy(before, draft.name, sizeof before);
    for (at = 0; at != LAYOUT_NAME_LENGTH; ++at)
        letters[at] = (char)(before[at] ? before[at] : ' ');
    page_begin("NAME IT");
    text_centred(13, IN_SKY "UP AND DOWN: THE LETTER\n\nLEFT AND RIGHT: THE PLACE\n\n" IN_WHITE
                            "FIRE: SAVE");
    for (place = 0; place < LAYOUT_NAME_LENGTH;) { /* a step to the left of the first leaves */
        draw();
        (void)repeat_await(BUTTON_UP | BUTTON_DOWN);
        audio_effect(EFFECT_MOVE);
        letter = strchr(WHEEL + 1, letters[place]);
        if (controls_fresh & BUTTON_UP)
            letters[place] = letter[1];
        else if (controls_fresh & BUTTON_DOWN)
            letters[place] = letter[-1];
        else if (controls_fresh & BUTTON_LEFT)
            --place;
        else if (controls_fresh & BUTTON_RIGHT)
            place = place == LAYOUT_NAME_LENGTH - 1 ? place : place + 1;
        else if (controls_fresh & BUTTON_SECOND)
            break;
        else if (take_name())
            return 1;
    }
    memcpy(draft.name, before, sizeof before);
    return 0;
}
