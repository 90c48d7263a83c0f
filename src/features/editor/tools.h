/* The editor's words: the row of tools above the draft, and the line of advice below it. */
#ifndef EDITOR_TOOLS_H
#define EDITOR_TOOLS_H

#include <stdint.h>

typedef uint8_t Tool;
enum { TOOL_UNDO, TOOL_MIRROR, TOOL_RIDE, TOOL_SAVE, TOOL_BACK, TOOLS };

extern Tool tools_chosen;

/* Whether the stick is among the tools, and not on the floor. */
extern uint8_t tools_have_stick;

/* The start that is being carried, or STARTS. */
extern uint8_t tools_carried;

void tools_draw(void);

/* Writes the line if it has changed, or if it must be: on a new screen. */
void tools_advise(uint8_t must);

#endif
