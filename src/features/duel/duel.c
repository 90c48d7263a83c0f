#include "features/duel/duel.h"

#include "game/layout.h"
#include "game/match.h"
#include "play/contest.h"
#include "play/play.h"
#include "play/seats.h"
#include "records/saving.h"
#include "ui/audio.h"
#include "ui/menu.h"
#include "ui/text.h"
#include "ui/view.h"

/* A narrow panel has room for the two numbers alone, side by side. */
static void draw_wins(void)
{
    static const char YOU[] = "YOU";
    static const uint8_t HAS_NAMES = FITS_WIDE;
    uint8_t seat;

    pen_x = DUEL_COLUMNS;
    pen_y = 0;
    for (seat = 0; seat != MIN_RIDERS; ++seat) {
        pen_ink = seat;
        text_number(match_wins[seat], 2);
        ++pen_x;
        if (HAS_NAMES) {
            text_put(seat == DUEL_PERSON ? YOU : seats_rider_text(seat));
            pen_x = DUEL_COLUMNS;
            ++pen_y;
        }
    }
}

void duel_draw_score(void)
{
    const uint16_t *rounds = records.rounds + (uint8_t)(ai_level[DUEL_RIVAL] * ROUND_RESULTS);
    uint8_t result;

    draw_wins();
    view_caption("");
    pen_x = 1;
    pen_y = SCREEN_ROWS - 1;
    for (result = 0; result != ROUND_RESULTS; ++result) {
        pen_ink = INK_SKY;
        text_put(text_line(" WON \n LOST \n DRAWN ", result));
        pen_ink = INK_WHITE;
        text_number(*rounds++, 1);
    }
    video_put(TILE_FLOOR);
}

static void complain(const char *trouble, const char *action)
{
    page_begin("DUEL");
    pen_ink = INK_SKY;
    text_centred(10, trouble);
    page_await(action);
}

static void announce_load(void)
{
    static const uint8_t TAKES_TIME = PORT_SWAPS_BRAINS;

    audio_tune(TUNE_NONE);
    if (TAKES_TIME) {
        page_begin("DUEL");
        saving_announce("LOADING");
    }
}

static void face_a_brain(void)
{
    StorageStatus status;

    announce_load();
    status = brains_fetch();
    if (status == STORAGE_NONE) {
        complain("THE BRAINS NEED THE GAME DISK\nOR 64K OF MEMORY", "BACK");
        return;
    }
    if (status == STORAGE_OK)
        contest_run(OCCASION_BRAIN);
    else
        complain("THE BRAINS CANNOT BE READ\nFROM THE GAME DISK", "BACK");
    for (;;) {
        announce_load();
        if (brains_stow() == STORAGE_OK)
            return;
        complain("PUT THE GAME DISK\nIN THE DRIVE", "TRY AGAIN");
    }
}

void duel_play(void)
{
    settings_make_rules();
    rules.mode = MODE_CLASSIC;
    rules.speed = SPEED_NORMAL;
    rules.layout = LAYOUT_DUEL;
    seats_clear();
    seats_add_person(leading_pad);
    seats_add_computer(settings[SETTING_RIVAL]);
    if (settings[SETTING_RIVAL] < LEVEL_FLAT)
        contest_run(OCCASION_DUEL);
    else
        face_a_brain();
}
