#include "features/editor/keeping.h"

#include "features/editor/draft.h"
#include "features/editor/naming.h"
#include "records/records.h"
#include "records/shelf/keep.h"
#include "ui/controls.h"
#include "ui/menu.h"
#include "ui/page.h"
#include "ui/text.h"

#include <stddef.h>

enum { SAVE = MENU_BACK + 1, LEAVE };

/* A line for each RecordsStatus from STORAGE_NONE on. */
static const char TROUBLES[] = "THERE IS NOWHERE TO SAVE\n"
                               "NO DRIVE, OR NO GAME DISK\n"
                               "THE DISK IS WRITE-PROTECTED\n"
                               "THERE IS NO ROOM TO SAVE\n"
                               "THIS DISK HAS OTHER ARENAS\n"
                               "THE SAVE FAILED\n"
                               "ONE SAVED COPY IS DAMAGED\n"
                               "\n"
                               "A NEWER VERSION SAVED HERE";

static uint8_t any_is_unsaved(void)
{
    return shelf_is_unsaved[0] || shelf_is_unsaved[1] || shelf_is_unsaved[2] || shelf_is_unsaved[3];
}

void keeping_load(void)
{
    if (any_is_unsaved())
        return;
    page_begin("EDITOR");
    page_announce("LOADING");
    shelf_load(SHELF_THOROUGHLY);
}

void keeping_report(void)
{
    pen_ink = INK_YELLOW;
    if (shelf_status != STORAGE_OK)
        page_notice(NOTICE_ROW, text_line(TROUBLES, shelf_status - STORAGE_NONE));
    if (any_is_unsaved())
        page_notice(NOTICE_ROW + 1, "CHANGES LAST UNTIL POWER-OFF");
}

void keeping_save(void)
{
    page_announce("SAVING");
    shelf_keep(&draft);
    draft_is_unsaved = shelf_status;
    if (shelf_status == STORAGE_OK)
        return;
    page_begin("NOT SAVED");
    keeping_report();
    page_await("GO ON");
}

void keeping_name_and_save(void)
{
    if (!naming_run())
        return;
    records.arena = draft.id;
    keeping_save();
}

static Fault draft_fault;

static const char *show_unless_faulty(uint8_t what)
{
    return what == SAVE && draft_fault ? NULL : "";
}

uint8_t keeping_lets_go(Fault fault)
{
    static const MenuItem ANSWERS[] = {{"GO ON DRAWING", 11, MENU_BACK},
                                       {"SAVE IT", 13, SAVE},
                                       {"LEAVE IT UNSAVED", 15, LEAVE},
                                       {NULL, 0, 0}};
    uint8_t answer;

    if (!draft_is_unsaved && !shelf_is_unsaved[SHELF_NUMBER_OF(draft.id)])
        return 1;
    draft_fault = fault;
    page_begin(draft.name);
    text_centred(6, IN_SKY "IT HAS NOT BEEN SAVED");
    if (fault)
        text_centred(8, IN_YELLOW "MEND ITS FAULT TO SAVE IT");
    menu_cursor = 0;
    menu_open(ANSWERS, show_unless_faulty);
    answer = menu_run();
    if (answer != SAVE)
        return answer == LEAVE;
    draft_is_unsaved = 1;
    keeping_name_and_save();
    return !draft_is_unsaved;
}
