#include "records/saving.h"

#include "records/records.h"
#include "ui/controls.h"
#include "ui/page.h"
#include "ui/text.h"

/* A line for each RecordsStatus from STORAGE_NONE on. */
static const char TROUBLES[] = "THERE IS NOWHERE TO SAVE\n"
                               "NO DRIVE, OR NO GAME DISK\n"
                               "THE DISK IS WRITE-PROTECTED\n"
                               "THE DISK IS FULL\n"
                               "THIS DISK HAS OTHER RECORDS\n"
                               "THE SAVE FAILED\n"
                               "THE SAVED RECORDS ARE DAMAGED\n"
                               "ONE SAVED COPY IS DAMAGED\n"
                               "A NEWER VERSION SAVED HERE";

void ENTRY(saving_report)(void)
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
    page_notice(NOTICE_ROW, trouble);
    page_notice(NOTICE_ROW + 1, outcome);
}

void ENTRY(saving_save)(void)
{
    if (records_unsaved()) {
        page_announce("SAVING");
        records_save();
    }
    saving_report();
    controls_flush();
}
