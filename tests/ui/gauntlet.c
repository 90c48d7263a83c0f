/* The campaign, and its table of the best runs. */
#include "ai/ai.h"
#include "game/grid.h"
#include "game/layout.h"
#include "player.h"
#include "records/records.h"

#include <stdio.h>

enum { STAGES = 12, LIVES = 3, OTHERS = SEAT(CYAN) | SEAT(GREEN) | SEAT(VIOLET) };

static void enter_gauntlet(void)
{
    enter_lobby();
    set("MODE", "GAUNTLET");
    choose("START");
}

static void begin_stage(unsigned stage)
{
    char heading[PORT_COLUMNS];

    (void)snprintf(heading, sizeof heading, "STAGE %u OF %d", stage, STAGES);
    expect_text(heading);
    choose("RIDE");
    await_go();
}

static void play_stage(unsigned stage, unsigned crashing, const char *verdict)
{
    begin_stage(stage);
    crash(crashing);
    expect_text(verdict);
    tap(0, BUTTON_FIRE);
}

static void lose_lives(unsigned stage, unsigned lives)
{
    while (--lives)
        play_stage(stage, SEAT(ORANGE), "YOU CRASHED");
    play_stage(stage, SEAT(ORANGE), "GAME OVER");
}

static void accept_initials(void)
{
    for (unsigned letter = 0; letter != INITIALS; ++letter)
        tap(0, BUTTON_FIRE);
    await_text("BACK");
}

TEST(twelve_stages_get_harder_and_visit_every_arena)
{
    unsigned arenas = 0;
    Speed speed = SPEED_SLOW;
    Level level = LEVEL_ROOKIE;

    enter_gauntlet();
    for (unsigned stage = 1; stage <= STAGES; ++stage) {
        assert_true(rules.speed >= speed && ai_level[CYAN] >= level);
        speed = rules.speed;
        level = ai_level[CYAN];
        arenas |= 1U << rules.layout;
        play_stage(stage, OTHERS, stage == STAGES ? "YOU HAVE RUN THE GAUNTLET" : "STAGE CLEAR");
    }
    assert_int_equal(speed, SPEED_FAST);
    assert_int_equal(level, LEVEL_CHAMPION);
    assert_int_equal(__builtin_popcount(arenas), 9);
    accept_initials();
    /* A point a tick, 100 times each stage's number, and 500 for each of six lives. */
    expect_text("1 AAA 12 10812");
}

TEST(a_crash_costs_a_life_and_every_third_stage_gives_one)
{
    enter_gauntlet();
    play_stage(1, OTHERS, "STAGE CLEAR");
    play_stage(2, OTHERS, "STAGE CLEAR");
    play_stage(3, OTHERS, "EXTRA LIFE");
    lose_lives(4, LIVES + 1);
    accept_initials();
    expect_text("1 AAA 3 607");
    expect_text("ROOKIE 3 0 0");
    expect_text("HUNTER 0 4 0");
}

TEST(a_stage_ends_when_the_player_crashes_and_a_draw_does_not_clear_it)
{
    enter_gauntlet();
    play_stage(1, OTHERS, "STAGE CLEAR");
    play_stage(2, SEAT(ORANGE), "YOU CRASHED");
    play_stage(2, SEAT(ORANGE) | OTHERS, "YOU CRASHED");
    begin_stage(2);
}

TEST(initials_are_entered_with_the_stick_and_outlast_power_off)
{
    static const Buttons PRESSES[] = {BUTTON_DOWN, BUTTON_FIRE, BUTTON_UP,   BUTTON_RIGHT,
                                      BUTTON_LEFT, BUTTON_UP,   BUTTON_FIRE, BUTTON_FIRE};

    enter_gauntlet();
    lose_lives(1, LIVES);
    for (size_t press = 0; press != COUNT_OF(PRESSES); ++press)
        tap(0, PRESSES[press]);
    await_text("BACK");
    enter_lobby();
    choose("RECORDS");
    expect_text("1 ZCA 0 3");
}

static void lose_with_the_table_at(uint16_t best, uint16_t rest)
{
    enter_gauntlet();
    for (unsigned place = 0; place != BEST_RUNS; ++place)
        records.best[place] = (Run){place ? rest : best, 1, {'O', 'L', (char)('A' + place)}};
    lose_lives(1, LIVES);
}

TEST(a_run_goes_below_its_equals_and_pushes_out_the_last)
{
    lose_with_the_table_at(3, 2);
    accept_initials();
    expect_text("1 OLA 1 3");
    expect_text("2 AAA 0 3");
    expect_text("5 OLD 1 2");
    expect_no_text("OLE");
}

TEST(a_run_outside_the_best_five_asks_for_no_initials)
{
    lose_with_the_table_at(UINT16_MAX, 3);
    await_text("BACK");
    expect_text("1 OLA 1 65535");
    expect_no_text("AAA");
}

TEST(quitting_a_run_keeps_its_score)
{
    enter_gauntlet();
    play_stage(1, OTHERS, "STAGE CLEAR");
    begin_stage(2);
    tap(0, BUTTON_PAUSE);
    await_text("PAUSED");
    choose("QUIT");
    accept_initials();
    expect_text("1 AAA 1 101");
}

static void start_again(void)
{
    accept_initials();
    enter_gauntlet(); /* after power-off */
}

static unsigned medal_of(unsigned stage)
{
    return records.medals[(stage - 1) / 4] >> (stage - 1) % 4 * 2 & 3;
}

static unsigned pips_on_the_map(void)
{
    unsigned pips = 0;

    for (unsigned cell = 0; cell != SCREEN_ROWS * PORT_COLUMNS; ++cell)
        pips += host_screen.tiles[cell / PORT_COLUMNS][cell % PORT_COLUMNS] == TILE_PIP_FULL;
    return pips;
}

TEST(a_stage_keeps_the_best_medal_that_it_has_earned)
{
    enter_gauntlet();
    play_stage(1, SEAT(ORANGE), "YOU CRASHED");
    play_stage(1, OTHERS, "STAGE CLEAR");
    expect_text("YOU HAVE WON BRONZE");
    play_stage(2, OTHERS, "STAGE CLEAR");
    expect_text("YOU HAVE WON SILVER");
    begin_stage(3);
    for (Heading heading = 0; heading != HEADINGS; ++heading) {
        grid_x = rider_x[CYAN];
        grid_y = rider_y[CYAN];
        grid_step(heading);
        grid_put(CELL_TRAIL);
    }
    crash(OTHERS);
    tap(0, BUTTON_FIRE);
    expect_text("YOU HAVE WON GOLD");
    lose_lives(4, LIVES);
    start_again();
    assert_int_equal(pips_on_the_map(), 1 + 2 + 3);
    expect_text("SILVER: CLEAR IT FIRST TIME");
    play_stage(1, OTHERS, "STAGE CLEAR");
    play_stage(2, SEAT(ORANGE), "YOU CRASHED");
    play_stage(2, OTHERS, "STAGE CLEAR");
    expect_no_text("YOU HAVE WON");
    assert_int_equal(medal_of(1), 2);
    assert_int_equal(medal_of(2), 2);
}

TEST(a_new_run_can_continue_from_the_last_third_stage_reached)
{
    enter_gauntlet();
    expect_no_text("CONTINUE");
    for (unsigned stage = 1; stage != 8; ++stage)
        play_stage(stage, OTHERS, "STAGE CLEAR");
    lose_lives(8, LIVES + 2);
    start_again();
    expect_text("CONTINUE STAGE 6");
    choose("CONTINUE");
    expect_text("LIVES 3");
    expect_no_text("CONTINUE");
    play_stage(6, OTHERS, "STAGE CLEAR");
    lose_lives(7, LIVES + 1);
    accept_initials();
    expect_text("2 AAA 1 605");
    assert_int_equal(records.furthest_stage, 8);
}

TEST(the_last_stage_leads_to_an_ending_with_credits)
{
    enter_lobby();
    records.furthest_stage = STAGES;
    set("MODE", "GAUNTLET");
    choose("START");
    choose("CONTINUE");
    begin_stage(STAGES);
    crash(OTHERS);
    expect_text("YOU HAVE RUN THE GAUNTLET");
    expect_text("SCORE 2701");
    await_text("ONE LIGHT STILL MOVES: YOURS.");
    await_text("THE LIGHTWALL AUTHORS");
    await_text("THE END");
    run_frames(60U * host_rate);
    expect_no_text("COMPILER");
    tap(0, BUTTON_FIRE);
    accept_initials();
    expect_text("1 AAA 1 2701");
}

TEST(every_stage_has_many_starts)
{
    enter_gauntlet();
    for (unsigned stage = 1; stage <= STAGES; ++stage) {
        bool used[ARENA_WIDE + 1][ARENA_HEIGHT + 1] = {0};
        unsigned starts = 0;

        for (match_seed = 0; match_seed != 40; ++match_seed) {
            layout_lay(0);
            starts += !used[rider_x[ORANGE]][rider_y[ORANGE]];
            used[rider_x[ORANGE]][rider_y[ORANGE]] = true;
        }
        assert_in_range(starts, 4, 40);
        play_stage(stage, OTHERS, "");
    }
}
