#include "ui/text.h"

#include "ui/controls.h"

enum { FIRST_INK_CODE = 'a', MAX_DIGITS = 5 };

const char *const RIDER_NAMES[4] = {IN_ORANGE "ORANGE", IN_CYAN "CYAN", IN_GREEN "GREEN",
                                    IN_VIOLET "VIOLET"};

uint8_t text_columns;
char phrase[PHRASE_LENGTH + 1];

static uint8_t phrase_length;
static const char *reading;
static uint8_t character;

/* Returns 0 at the end of a line. */
static uint8_t read_character(void)
{
    character = (uint8_t)*reading;
    ++reading;
    return character >= ' ';
}

void text_begin(Scene scene)
{
    text_columns = scene == SCENE_DUEL ? DUEL_COLUMNS : PORT_COLUMNS;
    controls_guard(scene < SCENE_ARENA);
    video_begin(scene);
}

void text_at(uint8_t column, uint8_t row)
{
    pen_x = column + PAGE_LEFT;
    pen_y = row;
}

void text_put(const char *text)
{
    reading = text;
    while (read_character()) {
        if (character >= FIRST_INK_CODE)
            pen_ink = character - FIRST_INK_CODE;
        else
            video_put(TILE_OF_CHARACTER(character));
    }
}

uint8_t text_width(const char *text)
{
    uint8_t width = 0;

    reading = text;
    while (read_character())
        if (character < FIRST_INK_CODE)
            ++width;
    return width;
}

void text_centred(uint8_t row, const char *text)
{
    pen_y = row;
    do {
        pen_x = text_columns;
        pen_x -= text_width(text);
        pen_x = (pen_x & 0x80) ? 0 : pen_x >> 1;
        text_put(text);
        text = reading;
        ++pen_y;
    } while (character);
}

const char *text_line(const char *text, uint8_t index)
{
    reading = text;
    for (; index; --index)
        text_width(reading);
    return reading;
}

void text_fill(Tile tile, uint8_t end)
{
    while (pen_x < end)
        video_put(tile);
}

const char *text_digits(uint16_t number)
{
    static char digits[MAX_DIGITS + 1];
    uint8_t first = MAX_DIGITS;
    char digit;

    do {
        digit = (char)('0' + number % 10U);
        --first;
        digits[first] = digit;
        number /= 10U;
    } while (number);
    return digits + first;
}

void text_number(uint16_t number, uint8_t width)
{
    const char *digits = text_digits(number);

    text_fill(TILE_FLOOR, (uint8_t)(pen_x + width - text_width(digits)));
    text_put(digits);
}

void phrase_add(const char *text)
{
    reading = text;
    while (read_character() && phrase_length != PHRASE_LENGTH) {
        phrase[phrase_length] = (char)character;
        ++phrase_length;
    }
    phrase[phrase_length] = '\0';
}

void phrase_begin(const char *text)
{
    phrase_length = 0;
    phrase_add(text);
}

void phrase_add_number(uint16_t number)
{
    phrase_add(text_digits(number));
}
