/* The whole game, running on the host's seam. It advances only within these calls. */
#ifndef UI_TEST_MACHINE_H
#define UI_TEST_MACHINE_H

#include "../unit/test.h"
#include "host.h"

#include <stdbool.h>

/* Starts the game, or cuts the power and starts it again, up to the title. Storage stays. */
void power_on(void);

/* Runs until a frame in which `condition` holds, and returns false if none of so many does. */
bool run_until(bool (*condition)(void), unsigned frames);
void run_frames(unsigned frames);
unsigned frames_run(void);

/* Holds the buttons for one frame, and lets go for one. */
void tap(uint8_t pad, Buttons buttons);

/* A row as text, with ~ for any tile that is not a character. Valid until the next call. */
const char *screen_row(uint8_t row);

/* The first row that shows the text, or -1. A space in it stands for one or more. */
int row_showing(const char *text);

/* Fails, and prints the screen. */
void fail_on_screen(const char *complaint, const char *text);

void expect_text(const char *text);
void expect_no_text(const char *text);

/* Runs until the text shows, for at most five minutes of the game's time. */
void await_text(const char *text);

#endif
