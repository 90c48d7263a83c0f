#include "features/front/initials.h"

#include "play/seats.h"
#include "records/records.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/repeat.h"
#include "ui/text.h"

#include <string.h>

void ENTRY(initials_begin)(uint8_t pad)
{
    if (!seats_find_initials(pad))
        memset(seats_initials, 'A', INITIALS);
}

uint8_t ENTRY(initials_enter)(uint8_t pad)
{
    const uint8_t left = pen_x;
    const Ink plain = pen_ink;
    uint8_t place = 0;
    char letter;

    for (;;) {
        pen_x = left;
        pen_ink = plain;
        text_put(seats_initials);
        if (place >= INITIALS)
            return place == INITIALS;
        letter = seats_initials[place];
        pen_x = left;
        pen_x += place;
        pen_ink = INK_WHITE;
        video_put(TILE_OF_CHARACTER(letter));
        (void)repeat_await(BUTTON_UP | BUTTON_DOWN);
        if (pad != NO_PAD && pad != pad_number)
            continue;
        audio_effect(EFFECT_MOVE);
        if ((controls_fresh & BUTTON_UP) && ++letter > 'Z')
            letter = 'A';
        if ((controls_fresh & BUTTON_DOWN) && --letter < 'A')
            letter = 'Z';
        seats_initials[place] = letter;
        if (controls_fresh & BUTTON_LEFT)
            --place;
        else if (controls_fresh & (place == INITIALS - 1 ? ANY_BUTTON : ANY_BUTTON | BUTTON_RIGHT))
            ++place;
    }
}
