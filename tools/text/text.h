/* Text files as people save them, for every converter of disk/, and the way to refuse one. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include <stddef.h>

typedef struct {
    int count;
    char **items;
} Strings;

/*
 * The lines of a file in UTF-8, Latin-1, or UTF-16 with a byte-order mark, whose lines end in LF,
 * CRLF or CR. They have no blanks at either end, and whatever is not ASCII has become '?'.
 */
Strings text_lines(const char *path, size_t most_bytes);

/* The paths of a folder's .txt files, in the order of their names. Capitals make no difference. */
Strings text_files(const char *folder);

void strings_free(Strings strings);

/* Prints "path:line: cause" and exits. Lines count from 1; line 0 is the file as a whole. */
void refuse(const char *path, int line, const char *cause, ...)
    __attribute__((noreturn, format(printf, 3, 4)));

#endif
