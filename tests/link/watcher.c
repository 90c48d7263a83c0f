/* Writes the machine's story. The linker passes the screens' calls to the protocol through here. */
#include "inside.h"

#include "game/closing.h"
#include "game/grid.h"
#include "game/match.h"
#include "game/variety/own.h"

#include <string.h>

enum { HISTORY = 16, NEARLY_A_MINUTE = 26 * HISTORY };

bool is_riding;

static Intent sent[LINK_MAX_PEOPLE][HISTORY]; /* by the tick on which it is due */
static uint32_t stopped_at_frame;
static bool is_late, is_stalled, has_played;

Intent sent_intent(uint8_t person, uint8_t ahead)
{
    return sent[person][(round_ticks + ahead) % HISTORY];
}

void __real_link_agree(uint8_t people);
void __wrap_link_agree(uint8_t people)
{
    Story *const story = &self->story;

    if (self->script.rules.riders) {
        rules = self->script.rules;
        memcpy(ai_level, self->script.levels, sizeof ai_level);
        match_seed = (uint16_t)random_below(&luck, 0x10000);
    }
    __real_link_agree(people);
    if (link_status != LINK_UP)
        return;
    story->delay = link_delay;
    story->rules = rules;
    story->own_arenas = own_count;
    for (uint8_t at = 0; at != LAYOUT_SIZE; ++at)
        ((uint8_t *)&story->arena)[at] = catalogue_byte(at);
    memcpy(story->levels, ai_level, sizeof ai_level);
    memcpy(story->seats, link_near_seat, sizeof link_near_seat);
}

void __real_link_start(void);
void __wrap_link_start(void)
{
    __real_link_start();
    is_riding = link_status == LINK_UP;
    is_late = is_stalled = has_played = false;
    for (uint8_t person = 0; person != self->script.people && !link_planned; ++person)
        self->story.foreign_moves += link_heading[person] != rider_heading[link_near_seat[person]];
    people_decide();
}

/* The tick that carries a pause loses its boost, and nothing else. */
static void check_own_intents(void)
{
    for (uint8_t person = 0; person != self->script.people; ++person) {
        const Intent wanted = sent_intent(person, 0);
        const Intent played = rider_intent[link_near_seat[person]];

        if (played != wanted && !(people_may_pause() && played == (wanted & ~INTENT_BOOST)))
            ++self->story.foreign_moves;
    }
}

Beat __real_link_take_intents(void);
Beat __wrap_link_take_intents(void)
{
    Story *const story = &self->story;
    const Beat beat = __real_link_take_intents();

    if (beat == BEAT_PLAY || beat == BEAT_OVER) {
        story->late_ticks += is_late;
        story->stalls += is_stalled;
        is_late = is_stalled = false;
        has_played = beat == BEAT_PLAY;
        if (has_played)
            check_own_intents();
        if (!round_ticks && story->rounds && story->frames - stopped_at_frame > story->longest_wait)
            story->longest_wait = story->frames - stopped_at_frame;
    } else {
        is_late = true;
        is_stalled |= beat == BEAT_STALLED;
    }
    return beat;
}

/* After a stall in a round's last ticks, the next round's own countdown answers the far end's. */
void __real_stream_announce_countdown(void);
void __wrap_stream_announce_countdown(void)
{
    ++self->story.countdowns;
    __real_stream_announce_countdown();
}

static void trace_tick(void)
{
    Story *const story = &self->story;
    uint32_t digest = round_hash();

    for (uint8_t seat = 0; seat != rules.riders; ++seat)
        if (rider_alive[seat])
            digest = digest * 16777619U ^
                     (uint32_t)(rider_energy[seat] << 16 | rider_x[seat] << 8 | rider_y[seat]);
    if (story->ticks < TRACE_CAPACITY)
        story->trace[story->ticks] = digest;
    if (++story->ticks == self->script.err_at_tick)
        grid_hash ^= (uint16_t)(1 << story->ticks % 16);
}

void __real_link_send_intents(void);
void __wrap_link_send_intents(void)
{
    if (has_played)
        trace_tick();
    if (has_played && round_ticks == 2 && self->script.skips_a_minute)
        round_ticks += NEARLY_A_MINUTE;
    has_played = false;
    for (uint8_t person = 0; person != self->script.people; ++person) {
        Intent intent = rider_intent[link_near_seat[person]];

        if (intent & INTENT_TELEPORT)
            intent &= (Intent)~INTENT_BOOST;
        sent[person][(round_ticks + link_planned) % HISTORY] = intent;
        self->story.foreign_moves += !people_meant(person, intent);
    }
    __real_link_send_intents();
    people_decide();
}

void __real_link_stop(void);
void __wrap_link_stop(void)
{
    is_riding = false;
    self->story.pauses += link_paused != 0;
    stopped_at_frame = self->story.frames;
    __real_link_stop();
}

void __real_round_award(Outcome outcome);
void __wrap_round_award(Outcome outcome)
{
    const bool person_rides = rider_alive[link_near_seat[0]] || rider_alive[link_far_seat[0]];

    self->story.rounds_called += person_rides;
    self->story.sprints_awarded += !person_rides && !round_sprint;
    __real_round_award(outcome);
}

void __real_match_score_round(void);
void __wrap_match_score_round(void)
{
    __real_match_score_round();
    memcpy(self->story.wins, match_wins, sizeof match_wins);
    ++self->story.rounds;
    self->story.rounds_closed_in += closing_lap > 1;
    self->story.matches += match_winner != ROUND_RUNNING;
}
