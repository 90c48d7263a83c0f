#define _POSIX_C_SOURCE 200809L

#include "text.h"

#include <dirent.h>
#include <errno.h>
#include <iconv.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

enum { NO_BREAK_SPACE = 0xa0, BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a };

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

static void *allocate(const char *path, size_t count, size_t size)
{
    void *const memory = calloc(count + 1, size);

    if (!memory)
        refuse(path, 0, "%s", strerror(errno));
    return memory;
}

void strings_free(Strings strings)
{
    while (strings.count)
        free(strings.items[--strings.count]);
    free(strings.items);
}

static size_t read_bytes(const char *path, char *bytes, size_t most)
{
    FILE *const file = fopen(path, "rb");
    const size_t size = file ? fread(bytes, 1, most + 1, file) : 0;

    if (!file || ferror(file))
        refuse(path, 0, "%s", strerror(errno));
    (void)fclose(file);
    if (size > most)
        refuse(path, 0, "the file is larger than %zu bytes", most);
    return size;
}

/* Returns how many characters there are. What is in no encoding stands for itself, as Latin-1. */
static size_t decode(char *bytes, size_t size, wchar_t *characters)
{
    const bool is_utf_16 = !strncmp(bytes, "\xff\xfe", 2) || !strncmp(bytes, "\xfe\xff", 2);
    iconv_t converter = iconv_open("WCHAR_T", is_utf_16 ? "UTF-16" : "UTF-8");
    wchar_t *next = characters;
    size_t room = size * sizeof *next;

    while (iconv(converter, &bytes, &size, (char **)&next, &room) == (size_t)-1 && size) {
        const size_t unit = is_utf_16 && size > 1 ? 2 : 1;

        *next++ = unit == 1 ? (unsigned char)*bytes : L'?';
        bytes += unit;
        size -= unit;
    }
    (void)iconv_close(converter);
    return (size_t)(next - characters);
}

static char *read_as_ascii(const char *path, size_t most_bytes)
{
    char *const text = allocate(path, most_bytes + 1, 1);
    const size_t size = read_bytes(path, text, most_bytes);
    wchar_t *const characters = allocate(path, size, sizeof *characters);
    const wchar_t *const end = characters + decode(text, size, characters);
    char *next = text;

    for (const wchar_t *character = characters; character != end; ++character) {
        if (!*character)
            refuse(path, 0, "this is not plain text; save it as UTF-8");
        if (*character == NO_BREAK_SPACE)
            *next++ = ' ';
        else if (*character != BYTE_ORDER_MARK && *character != DOS_END_OF_FILE)
            *next++ = (char)(*character < 0x7f ? *character : '?');
    }
    *next = '\0';
    free(characters);
    return text;
}

Strings text_lines(const char *path, size_t most_bytes)
{
    char *const text = read_as_ascii(path, most_bytes);
    Strings lines = {0, allocate(path, strlen(text), sizeof *lines.items)};

    for (const char *next = text; *next;) {
        const char *const line = next + strspn(next, " \t");
        size_t length = strcspn(line, "\r\n");

        next = line + length;
        next += strncmp(next, "\r\n", 2) ? *next != '\0' : 2;
        while (length && strchr(" \t", line[length - 1]))
            --length;
        lines.items[lines.count++] = memcpy(allocate(path, length, 1), line, length);
    }
    free(text);
    return lines;
}

static int is_text_file(const struct dirent *entry)
{
    const char *const extension = strrchr(entry->d_name, '.');

    return entry->d_name[0] != '.' && extension && strcasecmp(extension, ".txt") == 0;
}

static int by_name(const struct dirent **left, const struct dirent **right)
{
    const int order = strcasecmp((*left)->d_name, (*right)->d_name);

    return order ? order : alphasort(left, right);
}

Strings text_files(const char *folder)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_text_file, by_name);

    if (count < 0)
        refuse(folder, 0, "%s", strerror(errno));

    const Strings paths = {count, allocate(folder, (size_t)count, sizeof *paths.items)};

    for (int index = 0; index != count; ++index) {
        const size_t size = strlen(folder) + sizeof "/" + strlen(entries[index]->d_name);

        paths.items[index] = allocate(folder, size, 1);
        (void)snprintf(paths.items[index], size, "%s/%s", folder, entries[index]->d_name);
        free(entries[index]);
    }
    free(entries);
    return paths;
}
