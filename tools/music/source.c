#include "source.h"

#include "../text/text.h"
#include "score.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_FILE_BYTES = 1 << 20 };

Line source_lines[MAX_LINES];
int source_line_count;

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

    for (int index = 0; index != texts.count; ++index) {
        Line *line = &source_lines[source_line_count];

        line->file = file;
        line->number = index + 1;
        split_words(line, texts.items[index]);
        if (line->count != 0 && ++source_line_count == MAX_LINES)
            fail(line, "the music must have fewer than %d lines", MAX_LINES);
    }
    strings_free(texts);
}

void source_read(const char *path)
{
    static Strings files; /* the lines go on naming them */
    struct stat status;

    if (stat(path, &status) != 0)
        fail(NULL, "cannot read %s: %s", path, strerror(errno));
    if (!S_ISDIR(status.st_mode)) {
        read_file(path);
        return;
    }
    if (files.count)
        fail(NULL, "cannot read %s: the music may have only one folder", path);
    files = text_files(path);
    if (!files.count)
        fail(NULL, "cannot read %s: it has no .txt file", path);
    for (int index = 0; index != files.count; ++index)
        read_file(files.items[index]);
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
