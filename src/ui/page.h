/* A screen of text under a heading. */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "platform.h"

/* Starts a dark page. */
void page_begin(const char *heading);

/* Shows the page, with one action under it, until that is chosen. */
void page_await(const char *action);

/* Writes a line in one of the last two rows, over whatever is there. */
enum { NOTICE_ROW = SCREEN_ROWS - 2 };
void page_notice(uint8_t row, const char *line);

/* Shows a word there, before a job that may stop everything for seconds. */
void page_announce(const char *job);

#endif
