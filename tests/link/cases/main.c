#include "cases.h"

Script *const host_script = &pair[0].script, *const guest_script = &pair[1].script;
const Story *const host = &pair[0].story, *const guest = &pair[1].story;
const Faults GOOD_LINE = {.baud = 2400, .delay_ms = 75};

void play(const Faults *faults)
{
    EXPECT(play_scripts(faults, 1));
    EXPECT(pair_agrees());
}

bool both_finished(void)
{
    return host->matches == host_script->matches && guest->matches == host->matches &&
           host->ticks == guest->ticks && host->foreign_moves + guest->foreign_moves == 0;
}

bool both_ended(LinkStatus status)
{
    return host->status == status && guest->status == status && !host->rounds && !guest->rounds;
}

int main(void)
{
    run_calls_cases();
    run_terms_cases();
    run_arenas_cases();
    run_riding_cases();
    run_endings_cases();
    run_screens_cases();
    return report_cases();
}
