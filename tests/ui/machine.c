/* The game never returns, so it has a thread of its own. Only one of the two threads ever runs. */
#define _POSIX_C_SOURCE 200809L

#include "machine.h"

#include "ui/controls.h"

#include <pthread.h>
#include <semaphore.h>
#include <string.h>

enum { PATIENCE = 5 * 60 * 60 };

static pthread_t game;
static sem_t game_may_run, test_may_run;
static bool is_on;
static bool (*awaited)(void);
static unsigned frames_left, frame_count;
static const char *awaited_text;

void host_frame(void)
{
    ++frame_count;
    if (--frames_left && !(awaited && awaited()))
        return;
    (void)sem_post(&test_may_run);
    (void)sem_wait(&game_may_run);
    if (!is_on)
        pthread_exit(NULL);
}

static void *run_game(void *unused)
{
    (void)sem_wait(&game_may_run);
    game_main();
    return unused;
}

void power_on(void)
{
    if (is_on) {
        is_on = false;
        (void)sem_post(&game_may_run);
        assert_int_equal(pthread_join(game, NULL), 0);
        host_tune = TUNE_NONE;
        host_engines = 0;
    } else {
        assert_int_equal(sem_init(&game_may_run, 0, 0), 0);
        assert_int_equal(sem_init(&test_may_run, 0, 0), 0);
    }
    is_on = true;
    assert_int_equal(pthread_create(&game, NULL, run_game, NULL), 0);
    run_frames(1);
    await_text("PRESS FIRE");
}

bool run_until(bool (*condition)(void), unsigned frames)
{
    if (condition && condition())
        return true;
    awaited = condition;
    frames_left = frames;
    (void)sem_post(&game_may_run);
    (void)sem_wait(&test_may_run);
    return condition && condition();
}

void run_frames(unsigned frames)
{
    if (frames)
        (void)run_until(NULL, frames);
}

unsigned frames_run(void)
{
    return frame_count;
}

/* A deliberate press: no bounce, and no hammering through a new screen. */
void tap(uint8_t pad, Buttons buttons)
{
    static Buttons last_tapped[PORT_PADS];
    static unsigned settled_at[PORT_PADS];

    while ((buttons & last_tapped[pad]) && frame_count < settled_at[pad])
        run_frames(1);
    while ((buttons & ANY_BUTTON) && controls_guarded[pad] && controls_unrested[pad])
        run_frames(1);
    host_hold(pad, buttons);
    run_frames(1);
    host_hold(pad, 0);
    last_tapped[pad] = buttons;
    settled_at[pad] = frame_count + BOUNCE_FRAMES + 1;
    run_frames(1);
}

const char *screen_row(uint8_t row)
{
    static char text[PORT_COLUMNS + 1];

    for (uint8_t column = 0; column != PORT_COLUMNS; ++column) {
        const Tile tile = host_screen.tiles[row][column];

        text[column] = (char)(tile >= TILE_RIDERS ? '~' : tile < ' ' ? tile + '@' : tile);
    }
    return text;
}

static bool starts_with(const char *row, const char *text)
{
    for (; *text; ++text) {
        if (*row++ != *text)
            return false;
        if (*text == ' ')
            row += strspn(row, " ");
    }
    return true;
}

int row_showing(const char *text)
{
    if (!host_screen_is_shown)
        return -1;
    for (uint8_t row = 0; row != SCREEN_ROWS; ++row)
        for (const char *from = screen_row(row); (from = strchr(from, *text)); ++from)
            if (starts_with(from, text))
                return row;
    return -1;
}

void fail_on_screen(const char *complaint, const char *text)
{
    for (uint8_t row = 0; row != SCREEN_ROWS; ++row)
        print_error("|%s|\n", screen_row(row));
    fail_msg("%s: %s%s", complaint, text, host_screen_is_shown ? "" : " (no video_show() yet)");
}

void expect_text(const char *text)
{
    if (row_showing(text) < 0)
        fail_on_screen("the screen lacks", text);
}

void expect_no_text(const char *text)
{
    if (!host_screen_is_shown || row_showing(text) >= 0)
        fail_on_screen("the screen has", text);
}

static bool shows_awaited_text(void)
{
    return row_showing(awaited_text) >= 0;
}

void await_text(const char *text)
{
    awaited_text = text;
    if (!run_until(shows_awaited_text, PATIENCE))
        fail_on_screen("the screen never showed", text);
}
