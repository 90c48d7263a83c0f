#include "source.h"

#include "score.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

/* Returns false at the end of the file. */
static bool read_text(FILE *stream, Line *line)
{
    int length = 0;
    int letter;

    while ((letter = getc(stream)) != EOF && letter != '\n') {
        if (letter == '\0')
            fail(line, "this is not plain text: it has a zero byte");
        if (length == MAX_LINE_LENGTH)
            fail(line, "the line is longer than %d bytes", MAX_LINE_LENGTH);
        line->text[length++] = (char)letter;
    }
    line->text[length] = '\0';
    return letter != EOF || length != 0;
}

/* Only a # that starts a word starts a comment, as C#4 is a note. */
static void split_words(Line *line)
{
    static const char spaces[] = " \t\r";
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    char *text = line->text;

    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0)
        text += strlen(byte_order_mark);
    line->count = 0;
    for (const char *word = strtok(text, spaces); word && *word != '#'; word = strtok(NULL, spaces))
        line->words[line->count++] = word;
}

void source_read(const char *file)
{
    FILE *stream = fopen(file, "rb");

    if (!stream)
        fail(NULL, "cannot read %s: %s", file, strerror(errno));
    for (int number = 1;; ++number) {
        Line *line = &source_lines[source_line_count];

        line->file = file;
        line->number = number;
        if (!read_text(stream, line))
            break;
        split_words(line);
        if (line->count != 0 && ++source_line_count == MAX_LINES)
            fail(line, "the music must have fewer than %d lines", MAX_LINES);
    }
    if (ferror(stream))
        fail(NULL, "cannot read %s: %s", file, strerror(errno));
    fclose(stream);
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
