#include "variety.h"

#include "game/catalogue.h"
#include "game/layout.h"

static uint8_t below(uint64_t *luck, uint32_t limit)
{
    return (uint8_t)random_below(luck, limit);
}

static bool one_in(uint64_t *luck, uint32_t odds)
{
    return random_below(luck, odds) == 0;
}

static void vary_match(uint64_t *luck, Script *host)
{
    Rules *wanted = &host->rules;

    wanted->mode = one_in(luck, 8) ? MODE_ARCADE : below(luck, MODES);
    wanted->pickups = below(luck, 1 << 5);
    wanted->speed = wanted->mode == MODE_CHIP ? SPEED_CHIP : below(luck, SPEED_CHIP);
    wanted->riders = wanted->mode == MODE_CHIP ? MIN_RIDERS : MIN_RIDERS + below(luck, 3);
    wanted->wins = one_in(luck, 4) ? 2 : 1;
    wanted->layout = below(luck, layout_count);
    wanted->wide = below(luck, 2);
    wanted->teams = wanted->riders == MAX_RIDERS && one_in(luck, 2);
    wanted->vanish = below(luck, 2);
    wanted->blast = below(luck, 2);
    wanted->call = wanted->mode < MODE_CHIP && one_in(luck, 4);
    wanted->scoring = below(luck, 2);

    /* The strong riders are rare here, because they take long to think and longer to crash. */
    const uint32_t levels = one_in(luck, 100) ? LEVELS : one_in(luck, 10) ? LEVEL_ACE : 1;
    for (uint8_t seat = 0; seat != MAX_RIDERS; ++seat)
        host->levels[seat] = below(luck, levels);
    if (one_in(luck, 3))
        host->extra_rider = below(luck, levels);
    const uint8_t first = below(luck, wanted->riders);
    for (uint8_t person = 0; person != host->people; ++person)
        host->levels[(first + person) % wanted->riders] = LEVEL_PERSON;
}

void vary_scripts(uint64_t *luck)
{
    const bool modems = one_in(luck, 8);
    const uint32_t matches = one_in(luck, 20) ? 2 : 1;
    const uint32_t pause_every = one_in(luck, 4) ? 40 : 0;

    pair_reset();
    for (unsigned end = 0; end != ENDS; ++end) {
        Script *script = &pair[end].script;

        script->line = modems ? below(luck, LINES) : LINE_CABLE;
        script->rate = one_in(luck, 2) ? 50 : 60;
        script->people = (uint8_t)(1 + below(luck, LINK_MAX_PEOPLE));
        script->seed = random_below(luck, UINT32_MAX);
        script->matches = matches;
        script->pause_every = pause_every;
        script->pause_frames = random_below(luck, 100);
    }
    if (pair[1].script.line == LINE_CABLE)
        pair[0].script.line = LINE_CABLE; /* nobody would ring it */
    vary_match(luck, &pair[0].script);
}

Faults vary_faults(uint64_t *luck)
{
    static const uint32_t BAUDS[] = {1200, 2400, 2400, 9600, 38400};
    static const uint32_t ERRORS[] = {1, 20, 100, 300};
    const uint32_t errors = ERRORS[below(luck, 4)];
    Faults faults = {.baud = BAUDS[below(luck, 5)]};

    faults.delay_ms = random_below(luck, one_in(luck, 10) ? 1200 : 200);
    faults.jitter_ms = one_in(luck, 2) ? random_below(luck, 200) : 0;
    faults.drop = random_below(luck, errors);
    faults.repeat = random_below(luck, errors);
    faults.corrupt = random_below(luck, errors);
    if (one_in(luck, 3)) {
        faults.cut_every_ms = 5000 + random_below(luck, 10000);
        faults.cut_ms = random_below(luck, one_in(luck, 4) ? 20000 : 3000);
    }
    return faults;
}
