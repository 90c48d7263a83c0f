/* Checks arenas, makes the catalogue of them, and moves them in and out of the game's storage. */
#include "../text/text.h"
#include "layouts.h"
#include "sharing.h"
#include "table.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "usage: arenas --show FILE          checks a drawing, and prints it as it was understood\n"
    "       arenas --list IMAGE         names the player's own arenas\n"
    "       arenas --take IMAGE FOLDER  copies them out, as NAME.txt\n"
    "       arenas --put IMAGE FILE...  copies drawings in\n"
    "       arenas --remove IMAGE NAME\n"
    "       arenas [--without N] FOLDER prints the build's table of a folder's drawings\n"
    "An IMAGE is a .d64, an .atr, or the battery file of a NES or a PC Engine.\n";

static void show(const char *path)
{
    Layout layout = {0};
    Drawing drawing;

    layout_read(&layout, &drawing, path);
    layout_print(&layout, stdout);
}

static bool obey(int count, char *const *words)
{
    const char *const verb = count ? words[0] : "-";

    if (count == 1 && verb[0] != '-')
        table_print(verb, 0);
    else if (count == 3 && strcmp(verb, "--without") == 0)
        table_print(words[2], strtol(words[1], NULL, 10));
    else if (count == 2 && strcmp(verb, "--show") == 0)
        show(words[1]);
    else if (count == 2 && strcmp(verb, "--list") == 0)
        sharing_list(words[1]);
    else if (count == 3 && strcmp(verb, "--take") == 0)
        sharing_take(words[1], words[2]);
    else if (count >= 3 && strcmp(verb, "--put") == 0)
        sharing_put(words[1], words + 2);
    else if (count == 3 && strcmp(verb, "--remove") == 0)
        sharing_remove(words[1], words[2]);
    else
        return false;
    return true;
}

int main(int argc, char **argv)
{
    if (!obey(argc - 1, argv + 1)) {
        (void)fputs(USAGE, stderr);
        return 2;
    }
    if (fflush(stdout) != 0 || ferror(stdout))
        refuse("standard output", 0, "%s", strerror(errno));
    return EXIT_SUCCESS;
}
