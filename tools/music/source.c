#include "source.h"

#include "../text/text.h"
#include "score.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_FILE_BYTES = 1 << 20, MAX_FOLDERS = 8 };

Line source_lines[MAX_LINES];
int source_line_count;
jmp_buf *source_when_full;

static const char *folder;

void fail(const Line *line, const char *format, ...)
{
    va_list arguments;

    if (line)
        fprintf(stderr, "%s:%d: ", line->file, line->number);
    else
        fputs("music: ", stderr);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

void fail_full(const Line *line, const char *before, int limit, const char *after)
{
    fprintf(stderr, "%s:%d: %s %d %s\n", line->file, line->number, before, limit, after);
    if (source_when_full)
        longjmp(*source_when_full, 1);
    exit(EXIT_FAILURE);
}

/* Only a # that starts a word starts a comment, as C#4 is a note. */
static void split_words(Line *line, const char *text)
{
    if (snprintf(line->text, sizeof line->text, "%s", text) > MAX_LINE_LENGTH)
        fail(line, "the line is longer than %d characters", MAX_LINE_LENGTH);
    line->count = 0;
    for (const char *word = strtok(line->text, " \t"); word && *word != '#';
         word = strtok(NULL, " \t"))
        line->words[line->count++] = word;
}

static void read_file(const char *file)
{
    const Strings texts = text_lines(file, MAX_FILE_BYTES);

    for (int index = 0; index != texts.count && source_line_count != MAX_LINES; ++index) {
        Line *line = &source_lines[source_line_count];

        line->file = file;
        line->number = index + 1;
        split_words(line, texts.items[index]);
        source_line_count += line->count != 0;
    }
    strings_free(texts);
    if (source_line_count == MAX_LINES)
        fail_full(&source_lines[MAX_LINES - 1], "the music must have fewer than", MAX_LINES,
                  "lines");
}

/* Returns the number of its files. */
static int read_folder(const char *path)
{
    static Strings listings[MAX_FOLDERS]; /* the lines go on naming the files */
    static int count;

    if (count == MAX_FOLDERS)
        fail(NULL, "the music has more than %d folders", MAX_FOLDERS);
    Strings *const files = &listings[count++];
    *files = text_files(path);
    for (int index = 0; index != files->count; ++index)
        read_file(files->items[index]);
    return files->count;
}

void source_read(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0)
        fail(NULL, "cannot read %s: %s", path, strerror(errno));
    if (!S_ISDIR(status.st_mode)) {
        read_file(path);
        return;
    }
    if (folder)
        fail(NULL, "cannot read %s: the music may have only one folder", path);
    folder = path;
    if (!read_folder(path))
        fail(NULL, "cannot read %s: it has no .txt file", path);
}

void source_read_within(const char *name)
{
    char path[FILENAME_MAX];
    struct stat status;

    if (!folder)
        return;
    snprintf(path, sizeof path, "%s/%s", folder, name);
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        read_folder(path);
}

int parse_number(const Line *line, const char *text, int least, int most, const char *what)
{
    char *end;
    const long number = strtol(text, &end, 10);

    if (end == text || *end != '\0' || number < least || number > most)
        fail(line, "%s must be from %d to %d, not '%s'", what, least, most, text);
    return (int)number;
}

int parse_note(const Line *line, const char *text)
{
    static const int above_c[] = {9, 11, 0, 2, 4, 5, 7};
    enum { A1 = 21 };
    const char *octave = text + 1;

    if (*text < 'A' || *text > 'G')
        return -1;
    int pitch = above_c[*text - 'A'] - A1;
    if (*octave == '#' || *octave == 'b')
        pitch += *octave++ == '#' ? 1 : -1;
    if (*octave < '0' || *octave > '9' || octave[1] != '\0')
        return -1;
    pitch += (*octave - '0') * 12;
    if (pitch < 0 || pitch >= PITCHES)
        fail(line, "%s is outside " PITCH_RANGE, text);
    return pitch;
}

int index_of(const char *word, const char *const *names, int count)
{
    for (int index = 0; index != count; ++index)
        if (names[index] && strcmp(word, names[index]) == 0)
            return index;
    return -1;
}
