#include "source.h"

#include <errno.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NO_BREAK_SPACE = 0xa0, BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a };

typedef struct {
    const uint8_t *next, *end;
    enum { UTF_8, UTF_16_LITTLE, UTF_16_BIG } encoding;
} Reader;

void refuse(const char *path, int line, const char *cause, ...)
{
    va_list details;

    va_start(details, cause);
    if (line)
        (void)fprintf(stderr, "%s:%d: ", path, line);
    else
        (void)fprintf(stderr, "%s: ", path);
    (void)vfprintf(stderr, cause, details);
    (void)fputc('\n', stderr);
    va_end(details);
    exit(EXIT_FAILURE);
}

static unsigned next_byte(Reader *reader)
{
    return reader->next == reader->end ? 0 : *reader->next++;
}

/* A byte that starts no UTF-8 sequence stands for itself, as in Latin-1. */
static unsigned next_character(Reader *reader)
{
    unsigned code = next_byte(reader);

    if (reader->encoding == UTF_16_LITTLE)
        return code | next_byte(reader) << 8;
    if (reader->encoding == UTF_16_BIG)
        return code << 8 | next_byte(reader);
    if (code < 0xc0 || reader->next == reader->end || (*reader->next & 0xc0) != 0x80)
        return code;
    code &= code < 0xe0 ? 0x1f : 0x0f;
    while (reader->next != reader->end && (*reader->next & 0xc0) == 0x80)
        code = code << 6 | (next_byte(reader) & 0x3f);
    return code;
}

static void decode(Source *source, const uint8_t *bytes, size_t size)
{
    Reader reader = {bytes, bytes + size, UTF_8};
    char *text = source->text;

    if (size >= 2 && bytes[0] == 0xff && bytes[1] == 0xfe)
        reader.encoding = UTF_16_LITTLE;
    if (size >= 2 && bytes[0] == 0xfe && bytes[1] == 0xff)
        reader.encoding = UTF_16_BIG;
    while (reader.next != reader.end) {
        const unsigned code = next_character(&reader);

        if (!code)
            refuse(source->path, 0, "this is not plain text; save it as UTF-8");
        if (code == NO_BREAK_SPACE)
            *text++ = ' ';
        else if (code != BYTE_ORDER_MARK && code != DOS_END_OF_FILE)
            *text++ = (char)(code < 0x7f ? code : '?');
    }
    *text = '\0';
}

static char *trimmed(char *line, char *end)
{
    while (end != line && (end[-1] == ' ' || end[-1] == '\t'))
        --end;
    *end = '\0';
    return line + strspn(line, " \t");
}

static void split_lines(Source *source)
{
    source->line_count = 0;
    for (char *line = source->text; *line;) {
        char *const end = line + strcspn(line, "\r\n");
        const size_t ending = end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0';

        source->lines[source->line_count++] = trimmed(line, end);
        line = end + ending;
    }
}

void source_read(Source *source, const char *path)
{
    static uint8_t bytes[SOURCE_MAX_BYTES + 1];
    FILE *const file = fopen(path, "rb");

    if (!file)
        refuse(path, 0, "%s", strerror(errno));

    const size_t size = fread(bytes, 1, sizeof bytes, file);

    if (ferror(file))
        refuse(path, 0, "%s", strerror(errno));
    (void)fclose(file);
    if (size > SOURCE_MAX_BYTES)
        refuse(path, 0, "the file is larger than %d bytes", SOURCE_MAX_BYTES);
    source->path = path;
    decode(source, bytes, size);
    split_lines(source);
}
