/* Text, on a page of PAGE_COLUMNS that is centred on every screen. */
#ifndef UI_TEXT_H
#define UI_TEXT_H

#include "platform.h"

enum { PAGE_COLUMNS = 30, PAGE_LEFT = (PORT_COLUMNS - PAGE_COLUMNS) / 2 };

/* Text is capitals, digits and marks. A small letter changes the ink: 'a' is ink 0. */
#define IN_ORANGE "a"
#define IN_CYAN "b"
#define IN_GREEN "c"
#define IN_VIOLET "d"
#define IN_WHITE "i"
#define IN_GREY "j"
#define IN_SKY "l"
#define IN_YELLOW "n"

/* Each in its rider's ink. */
extern const char *const RIDER_NAMES[4];

/* What text is centred in: the screen's columns, or in a duel the arena's. */
extern uint8_t text_columns;

/* Starts a dark screen. */
void text_begin(Scene scene);

/* Moves the pen to a column of the page. */
void text_at(uint8_t column, uint8_t row);

/* Draws up to the end of the text or of its first line. */
void text_put(const char *text);

/* Draws each line centred, from `row` down. */
void text_centred(uint8_t row, const char *text);

/* The cells that the first line takes. */
uint8_t text_width(const char *text);

/* The line with this index. The text must have it. */
const char *text_line(const char *text, uint8_t index);

/* Draws a tile up to, but not in, a column of the screen. */
void text_fill(Tile tile, uint8_t end);

/* A number as text, which lasts until the next is made or drawn. */
const char *text_digits(uint16_t number);

/* Draws a number at the right of `width` cells. */
void text_number(uint16_t number, uint8_t width);

/* A line that is put together from parts. Whatever does not fit is dropped. */
enum { PHRASE_LENGTH = 39 };
extern char phrase[PHRASE_LENGTH + 1];
void phrase_begin(const char *text);
void phrase_add(const char *text);
void phrase_add_number(uint16_t number);

#endif
