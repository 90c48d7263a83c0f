/* A text file as lines, however it was saved, and the way to refuse it. */
#ifndef ARENAS_SOURCE_H
#define ARENAS_SOURCE_H

enum { SOURCE_MAX_BYTES = 65536 };

typedef struct {
    const char *path;
    int line_count;
    /* Without their endings, or blanks at either end. All that is not ASCII has become '?'. */
    char *lines[SOURCE_MAX_BYTES + 1];
    char text[SOURCE_MAX_BYTES + 1];
} Source;

/* Reads ASCII, UTF-8, or UTF-16 with a byte-order mark, whose lines end in LF, CRLF or CR. */
void source_read(Source *source, const char *path);

/* Prints "path:line: cause" and exits. Lines count from 1; line 0 is the file as a whole. */
void refuse(const char *path, int line, const char *cause, ...)
    __attribute__((noreturn, format(printf, 3, 4)));

#endif
