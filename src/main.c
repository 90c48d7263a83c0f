#include "features/front/lobby.h"
#include "features/front/title.h"
#include "play/contest.h"
#include "records/records.h"
#include "ui/controls.h"

static void run(void)
{
    title_begin();
    controls_await(0, 1); /* a drive can take seconds, so the logo goes up first */
    records_load();
    for (;;) {
        if (title_show())
            lobby_run();
        else
            contest_demo();
        title_begin();
    }
}

/* A port's start-up has nothing to return to, and this never does. */
int main(void)
{
    run();
    return 0;
}
