#define _POSIX_C_SOURCE 200809L

#include "sharing.h"

#include "../text/text.h"
#include "game/playable.h"
#include "layouts.h"
#include "media/image.h"
#include "records/shelf/keep.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const char *trouble(void)
{
    switch (shelf_status) {
    case STORAGE_FULL:
        return "it has no room for another arena";
    case STORAGE_FOREIGN:
        return "another program's file has the name of an arena's";
    case RECORDS_DAMAGED:
        return "one saved copy is damaged";
    case RECORDS_NEWER:
        return "a newer version has saved an arena here";
    default:
        return "it is damaged, and cannot be written to";
    }
}

static void open_shelf(const char *path)
{
    image_open(path);
    shelf_load(SHELF_THOROUGHLY);
    if (shelf_status != STORAGE_OK)
        (void)fprintf(stderr, "%s: %s\n", path, trouble());
    for (int at = 0; at != own_count; ++at) {
        inspection.layout = *own_layouts[at];
        if (playable_verdict() != FAULT_NONE)
            refuse(path, 0, "arena %d cannot be played, so this game did not save it", at + 1);
    }
}

static const Layout *named(const char *name)
{
    for (int at = 0; at != own_count; ++at)
        if (strcasecmp(own_layouts[at]->name, name) == 0)
            return own_layouts[at];
    return NULL;
}

static void keep(const Layout *layout)
{
    shelf_keep(layout);
    if (shelf_status != STORAGE_OK)
        refuse(image.path, 0, "%s", trouble());
}

void sharing_list(const char *path)
{
    open_shelf(path);
    for (int at = 0; at != own_count; ++at)
        (void)puts(own_layouts[at]->name);
}

static void write_drawing(const Layout *layout, const char *path)
{
    FILE *const file = fopen(path, "wx");

    if (file) {
        layout_print(layout, file);
        if (fclose(file) != 0)
            refuse(path, 0, "%s", strerror(errno));
    } else if (errno == EEXIST) {
        Layout there = *layout;
        Drawing drawing;

        layout_read(&there, &drawing, path);
        if (memcmp(&there, layout, LAYOUT_SIZE) != 0)
            refuse(path, 0, "another arena is there already");
    } else {
        refuse(path, 0, "%s", strerror(errno));
    }
    (void)puts(path);
}

void sharing_take(const char *path, const char *folder)
{
    open_shelf(path);
    if (!own_count)
        refuse(path, 0, "it has no arenas of the player's own");
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        refuse(folder, 0, "%s", strerror(errno));
    for (int at = 0; at != own_count; ++at) {
        char name[LAYOUT_NAME_LENGTH + 1] = "";
        char file[PATH_MAX];

        for (const char *letter = own_layouts[at]->name; *letter; ++letter)
            name[strlen(name)] = (char)(*letter == ' ' ? '-' : tolower(*letter));
        if (snprintf(file, sizeof file, "%s/%s.txt", folder, name) >= PATH_MAX)
            refuse(folder, 0, "the path is too long");
        write_drawing(own_layouts[at], file);
    }
}

void sharing_put(const char *path, char *const *files)
{
    open_shelf(path);
    for (char *const *file = files; *file; ++file) {
        Layout layout = {0};
        Drawing drawing;

        layout_name(&layout, *file);
        if (!layout.name[strspn(layout.name, " ")])
            refuse(*file, 0, "the name needs a letter or a digit");
        for (char *const *earlier = files; earlier != file; ++earlier) {
            Layout other;

            layout_name(&other, *earlier);
            if (strcmp(other.name, layout.name) == 0)
                refuse(*file, 0, "%s is named %s too", *earlier, layout.name);
        }
        layout_read(&layout, &drawing, *file);

        const Layout *const older = named(layout.name);

        layout.id = older ? older->id : shelf_free_id();
        if (!layout.id)
            refuse(*file, 0, "%s has room for %d arenas: --remove one first", path, OWN_ARENAS);
        if (!older || memcmp(older, &layout, LAYOUT_SIZE) != 0)
            keep(&layout);
    }
    image_close();
}

void sharing_remove(const char *path, const char *name)
{
    open_shelf(path);
    if (!named(name))
        refuse(path, 0, "it has no arena called %s", name);
    keep(&(Layout){.id = named(name)->id});
    image_close();
}
