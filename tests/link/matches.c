/* usage: matches.bin [COUNT]. Seeded matches over bad lines. */
#include "check.h"
#include "menus.h"
#include "variety.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint32_t count = 10000;

static bool ended_well(const Machine *machine)
{
    const Story *story = &machine->story;

    if (story->matches == machine->script.matches)
        return story->status == LINK_QUIT || story->status == LINK_LEFT ||
               story->status == LINK_LOST;
    /* A side that has the result may leave before the other has it too. */
    return story->status == LINK_LOST || story->status == LINK_LEFT;
}

static bool plays_well(uint32_t seed)
{
    uint64_t luck = seed;
    const Story *host = &pair[0].story;
    const Story *guest = &pair[1].story;

    vary_scripts(&luck);
    const Faults faults = vary_faults(&luck);
    return EXPECT(play_scripts(&faults, seed)) && EXPECT(pair_agrees()) &&
           EXPECT(ended_well(&pair[0]) && ended_well(&pair[1])) &&
           EXPECT(host->foreign_moves + guest->foreign_moves == 0) &&
           EXPECT(host->rounds != guest->rounds ||
                  memcmp(host->wins, guest->wins, sizeof host->wins) == 0) &&
           EXPECT(faults.cut_ms > 5000 || faults.drop + faults.repeat + faults.corrupt > 300 ||
                  host->matches || guest->matches);
}

static void both_sides_play_the_same_ticks_and_every_match_ends(void)
{
    unsigned long results = 0;
    unsigned long ticks = 0;
    unsigned long stalls = 0;
    unsigned long pauses = 0;
    unsigned long spoilt = 0;

    for (uint32_t seed = 0; seed != count; ++seed) {
        if (!plays_well(seed)) {
            printf("statuses %d and %d; rerun: build/host/tests/link/matches.bin %u\n",
                   pair[0].story.status, pair[1].story.status, seed + 1);
            return;
        }
        results += pair[0].story.matches && pair[1].story.matches;
        ticks += pair[0].story.ticks;
        stalls += pair[0].story.stalls;
        pauses += pair[0].story.pauses;
        spoilt += pair_exchange.ends[0].outgoing.spoilt + pair_exchange.ends[1].outgoing.spoilt;
    }
    printf("%u matches, %lu with a result: %lu ticks, %lu stalls, %lu pauses, %lu bytes spoilt\n",
           count, results, ticks, stalls, pauses, spoilt);
    if (count >= 1000)
        EXPECT(results > count * 0.9 && results < count && stalls && pauses);
}

int main(int arguments, char **argument)
{
    if (arguments == 2)
        count = (uint32_t)strtoul(argument[1], NULL, 10);
    RUN(both_sides_play_the_same_ticks_and_every_match_ends);
    return report_cases();
}
