#include "ui/contest.h"
#include "ui/lobby.h"
#include "ui/records.h"
#include "ui/title.h"

/* A port's start-up calls this, and has nothing to return to. */
void main(void)
{
    records_load();
    for (;;) {
        if (title_show())
            lobby_run();
        else
            contest_demo();
    }
}
