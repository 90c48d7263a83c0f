#include "features/link/screens/address.h"

#include "features/link/protocol/link.h"
#include "features/link/protocol/pipe.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/page.h"
#include "ui/text.h"

enum {
    ADDRESS_ROW = 7,
    KEYS_ROW = 11,
    KEYS_LEFT = (PORT_COLUMNS - 32) / 2,
    ROW_KEYS = 14, /* the last of each row is a word */
    KEYS = 3 * ROW_KEYS,
    KEY_CLEAR = '\t'
};

static const char KEY_OF[KEYS + 1] = "ABCDEFGHIJKLM\b"
                                     "NOPQRSTUVWXYZ\t"
                                     "0123456789.-:\r";

static uint8_t length, drawn;
static uint8_t row_start, column; /* the cursor is on the key at their sum */
static uint8_t key;

void ENTRY(link_address_check)(void)
{
    for (length = 0; length != LINK_ADDRESS_LENGTH; ++length)
        if (!link_is_address_character((uint8_t)link_address[length]))
            break;
    link_address[length] = '\0';
}

/* Draws only what has changed, to be back at the keyboard before a quick key has come and gone. */
static void draw_field(void)
{
    key = drawn < length ? drawn : length;
    pen_x = key + KEYS_LEFT;
    pen_y = ADDRESS_ROW;
    pen_ink = INK_WHITE;
    text_put(link_address + key);
    pen_ink = INK_YELLOW;
    video_put(TILE_SOLID);
    text_fill(TILE_FLOOR, drawn + (KEYS_LEFT + 1));
    drawn = length;
}

static void draw_keys(void)
{
    static uint8_t at, chosen;
    static const char *word;

    chosen = row_start + column;
    word = "DELETE\nCLEAR\nDONE";
    pen_x = KEYS_LEFT - 1;
    pen_y = KEYS_ROW;
    for (at = 0; at != KEYS; ++at) {
        text_put(at == chosen ? IN_YELLOW ">" IN_WHITE : IN_SKY " ");
        if (KEY_OF[at] >= ' ') {
            video_put(TILE_OF_CHARACTER(KEY_OF[at]));
            continue;
        }
        text_put(word);
        word = text_line(word, 1);
        pen_x = KEYS_LEFT - 1;
        pen_y += 2;
    }
}

/* Returns the key that fire picks, if any. */
static uint8_t work_stick(void)
{
    key = controls_poll();
    if (!key || pad_number >= PORT_FIRST_KEY_PAD)
        return TYPED_NONE;
    if (key & BUTTON_FIRE)
        return (uint8_t)KEY_OF[(uint8_t)(row_start + column)];
    if (key & BUTTON_UP)
        row_start += KEYS - ROW_KEYS;
    else if (key & BUTTON_DOWN)
        row_start += ROW_KEYS;
    else if (key & BUTTON_LEFT)
        column += ROW_KEYS - 1;
    else
        ++column;
    if (row_start >= KEYS)
        row_start -= KEYS;
    if (column >= ROW_KEYS)
        column -= ROW_KEYS;
    audio_effect(EFFECT_MOVE);
    draw_keys();
    return TYPED_NONE;
}

void ENTRY(link_address_edit)(void)
{
    page_begin("ADDRESS");
    text_centred(4, IN_GREY "HOST:PORT, OR HOST FOR PORT 6400");
    text_centred(19, "PICK WITH A STICK,\n\nOR TYPE AND PRESS RETURN");
    drawn = row_start = column = 0;
    draw_keys();
    draw_field();
    while (keyboard_typed()) {
        /* Keys that worked the menu may still be down. */
    }
    for (;;) {
        video_show();
        key = work_stick();
        if (!key)
            key = keyboard_typed();
        if (key == TYPED_RETURN)
            return;
        if (key == KEY_CLEAR) {
            length = 0;
        } else if (key == TYPED_DELETE && length) {
            --length;
        } else if (link_is_address_character(key) && length != LINK_ADDRESS_LENGTH) {
            link_address[length] = (char)key;
            ++length;
        } else {
            continue;
        }
        link_address[length] = '\0';
        audio_effect(EFFECT_SELECT);
        draw_field();
    }
}
