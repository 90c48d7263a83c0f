#include "features/editor/tools.h"

#include "features/editor/canvas.h"
#include "features/editor/draft.h"
#include "ui/text.h"
#include "ui/view.h"

static const char NAMES[] = "UNDO\nMIRROR\nRIDE\nSAVE\nBACK";

/* Those from SAY_START on follow the name of a start. */
enum {
    SAY_TOOL,
    SAY_MIRROR = SAY_TOOL + TOOLS,
    SAY_FLOOR = SAY_MIRROR + MIRRORS,
    SAY_CARRYING,
    SAY_START,
    SAY_FAULT = SAY_START + 1 - FAULT_BURIED
};

/* clang-format off */
static const char ADVICE[] =
    "TAKES THE LAST STROKE BACK\n"
    "\n"
    "A ROUND AGAINST A COMPUTER\n"
    "NAMES IT, AND SAVES IT\n"
    "LEAVES THIS ARENA\n"
    "MIRROR: " IN_WHITE "FOUR-WAY\n"
    "MIRROR: " IN_WHITE "TWO-WAY\n"
    "MIRROR: " IN_WHITE "OFF\n"
    IN_WHITE "FIRE" IN_SKY ":WALL  " IN_WHITE "DOUBLE TAP" IN_SKY ":TOOLS\n"
    IN_WHITE "FIRE" IN_SKY " PUTS IT DOWN\n"
    IN_SKY ": FIRE MOVES IT\n"
    IN_YELLOW " NEEDS A FREE CELL\n"
    IN_YELLOW " IS WALLED IN\n"
    IN_YELLOW " NEEDS 4 FREE AHEAD";
/* clang-format on */

Tool tools_chosen;
uint8_t tools_have_stick;
uint8_t tools_carried;

static uint8_t advice, subject;

void tools_draw(void)
{
    Tool tool;

    text_at(1, 0);
    for (tool = 0; tool <= TOOLS; ++tool) {
        const uint8_t past_chosen = tools_have_stick ? (uint8_t)(tool - tools_chosen) : TOOLS;

        text_put(!past_chosen       ? IN_YELLOW ">" IN_WHITE
                 : past_chosen == 1 ? IN_YELLOW "<" IN_SKY
                                    : IN_SKY " ");
        if (tool != TOOLS)
            text_put(text_line(NAMES, tool));
    }
}

static void choose_advice(void)
{
    subject = canvas_culprit;
    if (canvas_fault &&
        (!tools_have_stick || tools_chosen == TOOL_RIDE || tools_chosen == TOOL_SAVE)) {
        advice = canvas_fault + SAY_FAULT;
    } else if (tools_have_stick) {
        advice = tools_chosen == TOOL_MIRROR ? draft_mirror + SAY_MIRROR : tools_chosen;
    } else if (tools_carried != STARTS) {
        advice = SAY_CARRYING;
    } else {
        (void)draft_find_image(0);
        subject = draft_start_here();
        advice = subject == STARTS ? SAY_FLOOR : SAY_START;
    }
}

void tools_advise(uint8_t must)
{
    const uint8_t old_advice = advice;
    const uint8_t old_subject = subject;

    choose_advice();
    if (!must && advice == old_advice && (advice < SAY_START || subject == old_subject))
        return;
    phrase_begin(IN_SKY " ");
    if (advice >= SAY_START && subject < START_LEFT)
        phrase_add(RIDER_NAMES[subject]);
    else if (advice >= SAY_START)
        phrase_add(subject == START_LEFT ? IN_ORANGE "LEFT" : IN_CYAN "RIGHT");
    phrase_add(text_line(ADVICE, advice));
    phrase_add(" ");
    view_caption(phrase);
}
