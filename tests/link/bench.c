/* What the protocol costs, and how often it stalls, between a PAL and an NTSC machine. */
#include "menus.h"

#include <stdio.h>
#include <stdlib.h>

enum { MATCHES = 100, NAME_SIZE = 40 };

static void measure(const char *name, const Faults *faults)
{
    double ticks = 0;
    double late = 0;
    double bytes = 0;
    double delay = 0;

    for (uint32_t seed = 0; seed != MATCHES; ++seed) {
        pair_reset();
        for (unsigned end = 0; end != ENDS; ++end) {
            pair[end].script.seed = seed;
            pair[end].script.rate = (seed + end) & 1 ? 60 : 50;
            pair[end].script.rules.wins = 3;
        }
        if (!play_scripts(faults, seed) || !pair[0].story.matches) {
            fprintf(stderr, "%s: match %u did not finish\n", name, seed);
            exit(EXIT_FAILURE);
        }
        for (unsigned end = 0; end != ENDS; ++end) {
            ticks += pair[end].story.ticks;
            late += pair[end].story.late_ticks;
            bytes += pair[end].story.riding_bytes;
        }
        delay += pair[0].story.delay;
    }
    printf("link_bytes_%s %.1f bytes/tick\n", name, bytes / ticks);
    printf("link_delay_%s %.1f ticks\n", name, delay / MATCHES);
    printf("link_stalled_%s %.2f %%\n", name, 100 * late / ticks);
}

int main(void)
{
    static const uint32_t BAUDS[] = {1200, 2400, 9600};
    static const uint32_t ROUND_TRIPS[] = {0, 50, 150, 300};
    char name[NAME_SIZE];

    for (size_t baud = 0; baud != sizeof BAUDS / sizeof *BAUDS; ++baud) {
        for (size_t trip = 0; trip != sizeof ROUND_TRIPS / sizeof *ROUND_TRIPS; ++trip) {
            snprintf(name, sizeof name, "%u_baud_%u_ms", BAUDS[baud], ROUND_TRIPS[trip]);
            measure(name, &(Faults){.baud = BAUDS[baud], .delay_ms = ROUND_TRIPS[trip] / 2});
        }
    }
    measure("2400_baud_rough",
            &(Faults){.baud = 2400, .delay_ms = 50, .jitter_ms = 50, .drop = 5, .corrupt = 5});
    return EXIT_SUCCESS;
}
