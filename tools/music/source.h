/* The music's text, as lines of words that remember where they came from. */
#ifndef SOURCE_H
#define SOURCE_H

#include <setjmp.h>

enum { MAX_LINES = 4096, MAX_LINE_LENGTH = 250, MAX_WORDS = MAX_LINE_LENGTH / 2 + 1 };

typedef struct {
    const char *file;
    int number;
    int count; /* of words: never 0 */
    const char *words[MAX_WORDS];
    char text[MAX_LINE_LENGTH + 1];
} Line;

/* A heading, and the lines up to the next heading or the end of its file. */
typedef struct {
    const Line *heading, *body, *end;
} Block;

extern Line source_lines[MAX_LINES];
extern int source_line_count;

/* Appends the lines of a file, or of a folder's .txt files, but for comments and blank ones. */
void source_read(const char *path);

/* The same for a folder within the one that was read, if there is such a folder. */
void source_read_within(const char *name);

/* Prints "file:line: cause", or the cause alone if there is no line, and exits. */
__attribute__((noreturn, format(printf, 2, 3))) void fail(const Line *line, const char *format,
                                                          ...);

/* The same, for music that is over a limit. If source_when_full is set, it jumps there instead. */
extern jmp_buf *source_when_full;
__attribute__((noreturn)) void fail_full(const Line *line, const char *before, int limit,
                                         const char *after);

/* Reads all of `text` as a whole number from `least` to `most`. An error calls it `what`. */
int parse_number(const Line *line, const char *text, int least, int most, const char *what);

/* Reads a note such as A4, C#5 or Bb2 as a pitch. Returns -1 if it is not spelt as a note. */
int parse_note(const Line *line, const char *text);

/* The index of `word` among `names`, or -1. */
int index_of(const char *word, const char *const *names, int count);

#endif
