/* The help in one page. An image that has the guide lists this as absent. */
#include "features/brains/panel/guide/guide.h"
#include "game/arena.h"
#include "ui/controls.h"
#include "ui/text.h"
#include "ui/view.h"

/* clang-format off */
static const char PANEL_HELP[] =
    IN_SKY "\nEACH DOT IS A NEURON,\n\n"
    "BIGGER WHEN BUSIER.\n\n\n"
    IN_WHITE "MOTOR" IN_SKY ": ITS URGES.\n\n"
    IN_WHITE "SEARCH" IN_SKY ": ITS CHECK.\n\n"
    IN_WHITE "SETTLE" IN_SKY ": ITS DOUBT.\n\n\n"
    "WALLS AT + EXCITE A\n\n"
    "NEURON, AT - CALM IT.\n\n\n"
    IN_YELLOW "> " IN_WHITE "BACK" IN_YELLOW " <";
/* clang-format on */

void ENTRY(guide_show_summary)(void)
{
    pen_ink = INK_WHITE;
    view_box(0, ARENA_DUEL, ARENA_DUEL);
    text_centred(1, PANEL_HELP);
    controls_await(ANY_BUTTON, FOREVER);
    view_close_box();
}
