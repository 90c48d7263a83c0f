/* Working a machine's menus with its first pad. A step that cannot be done ends the program. */
#ifndef TESTS_LINK_MENUS_H
#define TESTS_LINK_MENUS_H

#include "pair.h"

bool shows(unsigned end, const char *text);

/* Runs until the text shows, for at most two minutes of the machine's time. */
void await_text(unsigned end, const char *text);

/* Holds the buttons for one frame, and lets go for one. */
void tap(unsigned end, uint8_t pad, Buttons buttons);

/* Moves the cursor to the row with this label. */
void point_at(unsigned end, const char *label);
void choose(unsigned end, const char *label);

/* Steps a row's value to the right, so many times. */
void step(unsigned end, const char *label, unsigned times);

/* Powers on, and goes to the lobby, where the script's people join. */
void enter_lobby(unsigned end);

/* From the lobby to the link's menu, with its rows set as the script says. */
void enter_link_menu(unsigned end);

/* Chooses HOST or JOIN on both machines, the second about a second after the first. */
void make_call(uint32_t seed);

/* The last three, on both machines. The line must be open. */
void call_by_scripts(uint32_t seed);

/* Opens the line, calls, and returns pair_finish(). */
bool play_scripts(const Faults *faults, uint32_t seed);

#endif
