/* Stands in for src/ui, and calls the link as it does. It polls only once a tick while it rides. */
#include "machine.h"

#include "features/link/protocol/pipe.h"
#include "game/arena.h"
#include "game/match.h"
#include "platform.h"

#include <stddef.h>
#include <string.h>

enum { COUNT_IN_FRAMES = 20, HISTORY = 16, RECKLESS_AFTER_TICKS = 150 };

static Machine *self;
static const Script *script;
static Story *story;
static uint64_t luck;
static bool riding;

/* What each person pressed, by the tick on which it is due. */
static Intent pressed[LINK_MAX_PEOPLE][HISTORY];

uint8_t pipe_byte;

uint8_t clock_rate(void)
{
    return script->rate;
}

uint8_t clock_frames(void)
{
    return (uint8_t)(story->frames + script->seed);
}

void pipe_send(uint8_t byte)
{
    story->riding_bytes += riding;
    self->send(self, byte);
}

uint8_t pipe_receive(void)
{
    return self->receive(self, &pipe_byte);
}

uint8_t pipe_backlog(void)
{
    return self->backlog(self);
}

static void link_idle(void)
{
    self->pass_frame(self);
    if (++story->frames == script->leave_at_frame)
        link_end(LINK_QUIT);
}

static void linger(uint32_t frames)
{
    for (; frames && link_status == LINK_UP; --frames) {
        link_idle();
        link_poll();
    }
}

static bool is_floor(Heading heading)
{
    const uint8_t x = grid_x;
    const uint8_t y = grid_y;

    grid_step(heading);
    const bool floor = arena_has_cursor() && grid_get() == CELL_FLOOR;
    grid_x = x;
    grid_y = y;
    return floor;
}

/* Looks ahead from where the rider will be when the intent is played, and mostly avoids walls. */
static Intent steer(uint8_t person)
{
    static const Intent POWERS[] = {INTENT_BOOST, INTENT_BOOST, INTENT_TELEPORT};
    const uint8_t seat = link_near_seat[person];
    const uint32_t power = random_below(&luck, 30);
    Heading heading = link_heading[person];

    grid_x = rider_x[seat];
    grid_y = rider_y[seat];
    for (uint8_t ahead = 0; ahead != link_planned && arena_has_cursor(); ++ahead)
        grid_step(pressed[person][(round_ticks + ahead) % HISTORY] & INTENT_HEADING);
    if (round_ticks < RECKLESS_AFTER_TICKS && (!is_floor(heading) || !random_below(&luck, 6))) {
        heading = random_below(&luck, 2) ? LEFT_OF(heading) : RIGHT_OF(heading);
        if (!is_floor(heading))
            heading = REVERSE_OF(heading);
    }
    return rules.mode == MODE_TURBO && power < sizeof POWERS ? heading | POWERS[power] : heading;
}

static void press(void)
{
    for (uint8_t person = 0; person != script->people; ++person) {
        const Intent intent = steer(person);

        rider_intent[link_near_seat[person]] = intent;
        pressed[person][(round_ticks + link_planned) % HISTORY] = intent;
    }
    if (script->pause_every && !random_below(&luck, script->pause_every))
        link_wants_pause = 1;
}

/* The tick that carries a pause loses its boost, and nothing else. */
static void check_own_intents(void)
{
    for (uint8_t person = 0; person != script->people; ++person) {
        const Intent wanted = pressed[person][round_ticks % HISTORY];
        const Intent played = rider_intent[link_near_seat[person]];

        if (played != wanted && !(script->pause_every && played == (wanted & ~INTENT_BOOST)))
            ++story->foreign_moves;
    }
}

static bool take_intents(void)
{
    bool late = false;
    bool stalled = false;

    for (;;) {
        const Beat beat = link_take_intents();

        if (beat == BEAT_PLAY || beat == BEAT_OVER) {
            story->late_ticks += late;
            story->stalls += stalled;
            return beat == BEAT_PLAY;
        }
        late = true;
        stalled |= beat == BEAT_STALLED;
        if (beat == BEAT_COUNT_IN) {
            ++story->count_ins;
            linger(3 * COUNT_IN_FRAMES);
        } else {
            link_idle();
        }
    }
}

static void trace_tick(void)
{
    uint32_t digest = round_hash();

    for (uint8_t seat = 0; seat != rules.riders; ++seat)
        if (rider_alive[seat])
            digest = digest * 16777619U ^
                     (uint32_t)(rider_intent[seat] << 16 | rider_x[seat] << 8 | rider_y[seat]);
    if (story->ticks < TRACE_CAPACITY)
        story->trace[story->ticks] = digest;
    if (++story->ticks == script->err_at_tick)
        grid_hash ^= 0x0100;
    if (story->ticks == script->leave_at_tick)
        link_end(LINK_QUIT);
}

static void await_beat(void)
{
    static const uint8_t TICK_FRAMES[][SPEEDS] = {{10, 8, 6, 4, 7}, {12, 10, 7, 5, 8}};

    for (int frames = TICK_FRAMES[script->rate == 60][rules.speed] + link_drag(); frames; --frames)
        link_idle();
}

static void ride(void)
{
    while (link_planned != link_delay) {
        if (link_planned)
            await_beat();
        press();
        link_send_intents();
    }
    while (round_outcome == ROUND_RUNNING && !link_paused) {
        await_beat();
        if (!take_intents())
            return;
        check_own_intents();
        round_tick();
        trace_tick();
        press();
        link_send_intents();
        if (round_outcome == ROUND_RUNNING)
            ai_think();
    }
}

static void play_round(void)
{
    match_begin_round();
    ai_begin_round();
    link_begin_round();
    ai_think();
    while (link_status == LINK_UP && round_outcome == ROUND_RUNNING) {
        link_meet();
        link_start();
        linger(script->rate * 2U / 5);
        riding = true;
        ride();
        riding = false;
        link_stop();
        story->pauses += link_paused != 0;
        if (link_paused & PAUSED_NEAR)
            linger(script->pause_frames);
    }
}

static void play_match(void)
{
    rules = script->rules;
    memcpy(ai_level, script->levels, sizeof ai_level);
    link_extra_rider = script->extra_rider;
    link_agree(script->people, (uint16_t)random_below(&luck, 0x10000));
    story->delay = link_delay;
    story->rules = rules;
    memcpy(story->levels, ai_level, sizeof ai_level);
    memcpy(story->seats, link_near_seat, sizeof link_near_seat);
    while (link_status == LINK_UP && match_winner == ROUND_RUNNING) {
        play_round();
        if (link_status != LINK_UP)
            return;
        match_score_round();
        memcpy(story->wins, match_wins, sizeof match_wins);
        ++story->rounds;
        story->matches += match_winner != ROUND_RUNNING;
    }
    linger(2U * script->rate);
}

void machine_run(Machine *machine)
{
    self = machine;
    script = &machine->script;
    story = &machine->story;
    memset(story, 0, offsetof(Story, trace));
    luck = (uint64_t)script->seed << 1 | script->role;
    link_frame_hook = link_idle;
    link_connect(script->role, script->line, script->address);
    while (link_status == LINK_UP && story->matches != script->matches)
        play_match();
    link_end(LINK_QUIT);
    story->status = link_status;
    story->ended_at_frame = story->frames;
    link_hang_up();
}

Script plain_script(Role role)
{
    return (Script){.role = role,
                    .address = "",
                    .rate = 50,
                    .people = 1,
                    .rules = {.speed = SPEED_NORMAL, .riders = 2, .wins = 1},
                    .levels = {LEVEL_PERSON, LEVEL_ROOKIE},
                    .extra_rider = LEVEL_PERSON,
                    .seed = 1U + role,
                    .matches = 1};
}
