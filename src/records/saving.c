#include "records/saving.h"

#include "records/records.h"
#include "ui/controls.h"
#include "ui/text.h"

enum { REPORT_ROW = SCREEN_ROWS - 2 };

/* A line for each RecordsStatus from STORAGE_NONE on. */
static const char TROUBLES[] = "THERE IS NOWHERE TO SAVE\n"
                               "NO DRIVE, OR NO GAME DISK\n"
                               "THE DISK IS WRITE-PROTECTED\n"
                               "THE DISK IS FULL\n"
                               "THE SAVE FAILED\n"
                               "THE SAVED RECORDS ARE DAMAGED\n"
                               "ONE SAVED COPY IS DAMAGED\n"
                               "A NEWER VERSION SAVED HERE\n"
                               "THIS DISK HAS OTHER RECORDS";

static void show_line(uint8_t row, const char *line)
{
    phrase_begin(line);
    text_at(0, row);
    text_fill(TILE_FLOOR, PAGE_LEFT + PAGE_COLUMNS);
    text_centred(row, phrase);
}

void saving_report(void)
{
    const char *trouble = "";
    const char *outcome = "";

    if (records_status >= STORAGE_NONE) {
        trouble = text_line(TROUBLES, records_status - STORAGE_NONE);
        outcome = "RECORDS LAST UNTIL POWER-OFF";
    }
    if (records_status == RECORDS_DAMAGED)
        outcome = "STARTING AFRESH";
    else if (records_status == RECORDS_RESTORED)
        outcome = "USING THE OTHER";
    pen_ink = records_status == STORAGE_NONE ? INK_GREY : INK_YELLOW;
    show_line(REPORT_ROW, trouble);
    show_line(REPORT_ROW + 1, outcome);
}

void saving_announce(const char *job)
{
    pen_ink = INK_WHITE;
    show_line(REPORT_ROW, "");
    show_line(REPORT_ROW + 1, job);
    controls_await(0, 1);
}

void saving_save(void)
{
    if (records_unsaved()) {
        saving_announce("SAVING");
        records_save();
    }
    saving_report();
    controls_flush();
}
