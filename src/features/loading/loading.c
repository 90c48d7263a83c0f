#include "features/loading/loading.h"

#include "records/saving.h"
#include "ui/audio.h"
#include "ui/page.h"
#include "ui/text.h"

enum { TROUBLE_ROW = 8 };

/* A line for each PartStatus from PART_NO_DISK on. */
static const char CAUSES[] = "NO DRIVE, OR NO GAME DISK\n"
                             "IT IS NOT ON THIS DISK\n"
                             "THIS COPY IS DAMAGED\n"
                             "THIS DISK IS ANOTHER VERSION";

static const char *name;
static PartStatus status;

static void load(Part part)
{
    name = text_line(PART_NAMES, part);
    audio_stop();
    page_begin(name);
    page_announce("LOADING");
    status = part_load(part);
}

static void explain(void)
{
    page_begin(name);
    phrase_begin(IN_SKY "THE ");
    phrase_add(name);
    if (status == PART_NO_ROOM) {
        phrase_add(" NEED THE GAME DISK");
        text_centred(TROUBLE_ROW, phrase);
        text_centred(TROUBLE_ROW + 1, "OR 64K OF MEMORY");
        return;
    }
    phrase_add(" CANNOT BE READ");
    text_centred(TROUBLE_ROW, phrase);
    phrase_begin(IN_YELLOW);
    phrase_add(text_line(CAUSES, status - PART_NO_DISK));
    text_centred(TROUBLE_ROW + 2, phrase);
}

uint8_t ENTRY(loading_try)(Part part)
{
    load(part);
    if (status == PART_OK)
        return 1;
    explain();
    page_await("BACK");
    return 0;
}

/* If the disk has gone bad the player can only switch off, so the records are saved first. */
void ENTRY(loading_insist)(Part part)
{
    for (;;) {
        load(part);
        if (status == PART_OK)
            return;
        explain();
        text_centred(TROUBLE_ROW + 5, IN_WHITE "PUT THE GAME DISK\nIN THE DRIVE");
        saving_save();
        page_await("TRY AGAIN");
    }
}
