/* Rounds that the referee ends, and the wait for the next. Each end decides for itself. */
#include "cases.h"

#include <string.h>

enum { P = LEVEL_PERSON, A = LEVEL_ACE };

static const Faults ROUGH_LINE = {.baud = 2400, .delay_ms = 120, .jitter_ms = 80, .drop = 100};

static void seat_two_aces_too(void)
{
    host_script->rules.riders = MAX_RIDERS;
    memcpy(host_script->levels, (Level[]){P, A, A, A}, MAX_RIDERS);
}

static void both_ends_award_a_sprint_alike_even_across_pauses(void)
{
    pair_reset();
    seat_two_aces_too();
    host_script->rules.wins = 4;
    host_script->pause_every = guest_script->pause_every = 10;
    play(&ROUGH_LINE);
    EXPECT(both_finished() && host->sprints_awarded);
    EXPECT(host->sprints_awarded == guest->sprints_awarded);
}

static void both_ends_call_the_same_rounds(void)
{
    pair_reset();
    host_script->rules.call = 1;
    host_script->rules.wins = 9;
    host_script->pause_every = 40;
    play(&ROUGH_LINE);
    EXPECT(both_finished() && host->rounds_called);
    EXPECT(host->rounds_called == guest->rounds_called);
}

static void the_border_closes_alike_at_both_ends(void)
{
    pair_reset();
    seat_two_aces_too();
    host_script->rules.mode = MODE_CHIP;
    host_script->rules.speed = SPEED_CHIP;
    host_script->skips_a_minute = guest_script->skips_a_minute = true;
    play(&ROUGH_LINE);
    EXPECT(both_finished() && host->rounds_closed_in);
}

static void a_guest_without_rooms_refuses_only_a_match_that_calls_rounds(void)
{
    pair_reset();
    guest_script->lacks_rooms = true;
    play(&GOOD_LINE);
    EXPECT(both_finished());

    pair_reset();
    guest_script->lacks_rooms = true;
    host_script->rules.call = 1;
    play(&GOOD_LINE);
    EXPECT(both_ended(LINK_OTHER_RULES) && !host->ticks);
    await_text(HOST, "THE GUEST'S GAME LACKS THESE RULES");
    await_text(GUEST, "THE GUEST'S GAME LACKS THESE RULES");
}

/* These machines lay out a round in no time, where a C64 takes 0.7 s of the 2.5. */
static void a_press_on_either_side_brings_both_the_next_round(void)
{
    for (unsigned end = 0; end != ENDS; ++end) {
        pair_reset();
        host_script->rules.wins = 3;
        pair[end].script.is_eager = true;
        play(&(Faults){.baud = 9600});
        EXPECT(both_finished() && host->longest_wait);
        EXPECT(host->longest_wait < 2U * host_script->rate);
        EXPECT(guest->longest_wait < 2U * guest_script->rate);
    }
}

void run_endings_cases(void)
{
    RUN(both_ends_award_a_sprint_alike_even_across_pauses);
    RUN(both_ends_call_the_same_rounds);
    RUN(the_border_closes_alike_at_both_ends);
    RUN(a_guest_without_rooms_refuses_only_a_match_that_calls_rounds);
    RUN(a_press_on_either_side_brings_both_the_next_round);
}
