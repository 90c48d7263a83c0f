#include "features/editor/editor.h"

#include "features/editor/draft.h"
#include "features/editor/drawing.h"
#include "features/editor/keeping.h"
#include "game/layout.h"
#include "game/variety/variety.h"
#include "records/settings.h"
#include "records/shelf/keep.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/menu.h"
#include "ui/page.h"
#include "ui/text.h"

#include <string.h>

enum { NEW = MENU_BACK + 1, COPY, DELETE, FIRST_ARENA };
enum { MOST_ITEMS = OWN_ARENAS + 4 };

static MenuItem items[MOST_ITEMS + 1];
static MenuItem *next_item;
static uint8_t next_row;

static void add_item(const char *label, uint8_t what)
{
    next_item->label = label;
    next_item->row = next_row;
    next_item->what = what;
    ++next_item;
    next_row += 2;
}

static void list_arenas(const char *heading)
{
    uint8_t at;

    page_begin(heading);
    next_item = items;
    next_row = 4;
    for (at = 0; at != own_count; ++at)
        add_item(own_layouts[at]->name, at + FIRST_ARENA);
    ++next_row;
}

static uint8_t choose(void)
{
    add_item("BACK", MENU_BACK);
    next_item->label = NULL;
    menu_cursor = 0;
    menu_open(items, NULL);
    controls_flush();
    return menu_run();
}

static uint8_t choose_job(void)
{
    static char copy_label[sizeof "COPY " + LAYOUT_NAME_LENGTH];

    catalogue_read_name(settings[SETTING_ARENA]);
    list_arenas("EDITOR");
    if (shelf_free_id()) {
        add_item("NEW ARENA", NEW);
        if (settings[SETTING_ARENA] != LAYOUT_OPEN && records.arena != TOUR_ID) {
            phrase_begin("COPY ");
            phrase_add(catalogue_name);
            add_item(memcpy(copy_label, phrase, sizeof copy_label), COPY);
        }
    } else {
        text_centred(20, IN_GREY "THERE IS ROOM FOR FOUR");
    }
    if (own_count)
        add_item("DELETE ONE", DELETE);
    keeping_report();
    audio_tune(TUNE_TITLE);
    return choose();
}

/* Its name is the first of ARENA 1 to ARENA 4 that is free. */
static void begin_copy_of(uint8_t place)
{
    rules.layout = place;
    shelf_clear_spare();
    variety_copy_to_draft();
    draft_begin(own_draft);
    draft.id = shelf_free_id();
    memcpy(draft.name, "ARENA 1\0\0\0", sizeof draft.name);
    while (shelf_has_namesake(&draft))
        ++draft.name[sizeof "ARENA"];
}

static void delete_one(void)
{
    static const MenuItem ANSWERS[] = {
        {"KEEP IT", 12, MENU_BACK}, {"DELETE IT", 14, DELETE}, {NULL, 0, 0}};
    const Layout *arena;
    uint8_t choice;

    list_arenas("DELETE");
    choice = choose();
    if (choice == MENU_BACK)
        return;
    arena = own_layouts[(uint8_t)(choice - FIRST_ARENA)];
    page_begin(arena->name);
    text_centred(8, IN_SKY "IT CANNOT BE BROUGHT BACK");
    menu_cursor = 0;
    menu_open(ANSWERS, NULL);
    if (menu_run() != DELETE)
        return;
    memset(&draft, 0, sizeof draft);
    draft.id = arena->id;
    keeping_save();
}

void ENTRY(editor_run)(void)
{
    uint8_t job;

    keeping_load();
    for (;;) {
        settings[SETTING_ARENA] = catalogue_find(records.arena); /* the places may have moved */
        job = choose_job();
        if (job == MENU_BACK)
            return;
        if (job == DELETE) {
            delete_one();
            continue;
        }
        if (job >= FIRST_ARENA)
            draft_begin(own_layouts[(uint8_t)(job - FIRST_ARENA)]);
        else
            begin_copy_of(job == NEW ? (uint8_t)LAYOUT_OPEN : settings[SETTING_ARENA]);
        drawing_run();
    }
}
