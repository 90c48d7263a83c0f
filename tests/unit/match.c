/* Matches, their tallies, and the recording of a round. */
#include "game/match.h"
#include "game/layout.h"
#include "game/recording.h"
#include "position.h"

static void play_round_that_b_wins(void)
{
    given("#####",
          "#v..#",
          "#>..#",
          "#####");
    ticks(1);
    match_score_round();
}

static void play_drawn_round(void)
{
    given("####",
          "#><#",
          "####");
    ticks(1);
    match_score_round();
}

static uint8_t hits(uint8_t rider, uint8_t into)
{
    return match_hits[seat_of(rider) * HIT_KINDS + seat_of(into)];
}

RULE(a_match_ends_at_the_chosen_number_of_wins)
{
    for (rules.wins = 1; rules.wins <= 9; ++rules.wins) {
        match_begin(1);
        for (uint8_t round = 0; round != rules.wins; ++round) {
            play_drawn_round();
            assert_int_equal(match_winner, ROUND_RUNNING);
            play_round_that_b_wins();
        }
        assert_int_equal(match_winner, seat_of(B));
        assert_int_equal(match_wins[seat_of(A)], 0);
        assert_int_equal(match_wins[seat_of(B)], rules.wins);
        assert_int_equal(match_rounds, 2 * rules.wins);
    }
}

TEST(a_match_can_go_to_99)
{
    rules.wins = MAX_WINS;
    match_begin(1);
    for (unsigned round = 0; round != 99; ++round) {
        assert_int_equal(match_winner, ROUND_RUNNING);
        play_round_that_b_wins();
    }
    assert_int_equal(match_winner, seat_of(B));
}

RULE(team_mates_score_together_even_if_one_has_crashed)
{
    rules.teams = 1;
    rules.wins = 1;
    match_begin(1);
    given("####",
          "#>.#",
          "#.>#",
          "#.>#",
          "#.>#",
          "####");
    ticks(1);
    match_score_round();
    assert_int_equal(match_winner, rider_side[seat_of(A)]);
    for (uint8_t rider = A; rider <= D; ++rider)
        assert_int_equal(match_wins[seat_of(rider)], rider == A || rider == C);
    assert_int_equal(hits(C, HIT_SCENERY), 1);
}

RULE(a_match_tallies_who_crashed_into_whose_wall)
{
    rules.wins = MAX_WINS;
    match_begin(1);
    play_round_that_b_wins();
    play_drawn_round();
    assert_int_equal(hits(A, B), 2);
    assert_int_equal(hits(B, A), 1);
    assert_int_equal(hits(A, A) + hits(B, B) + hits(A, HIT_SCENERY) + hits(B, HIT_SCENERY), 0);
    match_begin(1);
    assert_int_equal(hits(A, B), 0);
}

TEST(a_tally_stops_at_its_limit)
{
    choose_view(0);
    rules.wins = 1;
    match_begin(1);
    for (unsigned round = 0; round != 300; ++round)
        play_drawn_round();
    assert_int_equal(hits(A, B), MAX_TALLY);
    assert_int_equal(match_winner, ROUND_RUNNING);
}

static Intent intent_for(uint16_t tick, uint8_t seat)
{
    return (Intent)((tick * (seat * 2U + 1) + (tick >> 4) + seat) & 15);
}

TEST(the_recording_keeps_its_first_ticks_and_ignores_the_rest)
{
    rules.riders = MAX_RIDERS;
    for (round_ticks = 0; round_ticks != 3 * RECORDING_TICKS; ++round_ticks) {
        for (uint8_t seat = 0; seat != MAX_RIDERS; ++seat)
            rider_intent[seat] = intent_for(round_ticks, seat);
        recording_keep();
    }
    for (round_ticks = 0; round_ticks != RECORDING_TICKS; ++round_ticks) {
        recording_recall();
        for (uint8_t seat = 0; seat != MAX_RIDERS; ++seat)
            assert_int_equal(rider_intent[seat], intent_for(round_ticks, seat));
    }
}

TEST(the_recording_of_two_riders_is_twice_as_long)
{
    rules.riders = MIN_RIDERS;
    assert_int_equal(recording_limit(), 2 * RECORDING_TICKS);
    for (round_ticks = 0; round_ticks != 3 * RECORDING_TICKS; ++round_ticks) {
        for (uint8_t seat = 0; seat != MIN_RIDERS; ++seat)
            rider_intent[seat] = intent_for(round_ticks, seat);
        recording_keep();
    }
    for (round_ticks = 0; round_ticks != recording_limit(); ++round_ticks) {
        recording_recall();
        for (uint8_t seat = 0; seat != MIN_RIDERS; ++seat)
            assert_int_equal(rider_intent[seat], intent_for(round_ticks, seat));
    }
}

_Static_assert(RECORDING_TICKS > ARENA_WIDE * ARENA_HEIGHT / MIN_RIDERS,
               "a round whose walls all stay must fit the recording");

TEST(the_hash_tells_rounds_apart_by_their_path_and_energy)
{
    static const Heading PATHS[][2] = {{EAST, SOUTH}, {SOUTH, EAST}, {EAST, SOUTH}};
    uint16_t hashes[COUNT_OF(PATHS)];

    choose_view(0);
    for (size_t path = 0; path != COUNT_OF(PATHS); ++path) {
        given("#####",
              "#>..#",
              "#...#",
              "#>..#",
              "#####");
        for (size_t tick = 0; tick != 2; ++tick) {
            steer(A, PATHS[path][tick]);
            ticks(1);
        }
        hashes[path] = round_hash();
    }
    assert_int_not_equal(hashes[0], hashes[1]);
    assert_int_equal(hashes[0], hashes[2]);
    --rider_energy[A];
    assert_int_not_equal(round_hash(), hashes[2]);
}
