/* What must hold in any game: checked on seeded random ones, in every mode and option. */
#include "game/arena.h"
#include "game/recording.h"
#include "game/wrecks.h"
#include "position.h"

#include <stdbool.h>
#include <string.h>

enum { GAMES = 1200, OTHER_VIEWS = 3, MAX_SIDE = 14, MAX_TICKS = 60 };

/* All that a tick leaves behind, in the drawing's terms. */
typedef struct {
    Cell cells[MAX_SIDE][MAX_SIDE];
    struct {
        uint8_t alive, hit, energy, length, age, has_won;
    } riders[MAX_RIDERS];
    uint8_t running, crashes, changes;
} Snapshot;

static char drawing[MAX_SIDE][MAX_SIDE + 1];
static const char *rows[MAX_SIDE + 1];
static uint8_t width, height;

static void draw_random_position(unsigned riders)
{
    width = (uint8_t)(5 + test_random(MAX_SIDE - 4));
    height = (uint8_t)(5 + test_random(MAX_SIDE - 4));
    memset(drawing, 0, sizeof drawing);
    for (uint8_t row = 0; row != height; ++row) {
        for (uint8_t column = 0; column != width; ++column) {
            const bool edge = !row || !column || row == height - 1 || column == width - 1;

            drawing[row][column] = edge || !test_random(16) ? '#' : '.';
        }
        rows[row] = drawing[row];
    }
    rows[height] = NULL;
    while (riders) {
        char *const cell = &drawing[1 + test_random(height - 2U)][1 + test_random(width - 2U)];

        if (*cell == '.' || *cell == '#') {
            *cell = "^>v<"[test_random(HEADINGS)];
            --riders;
        }
    }
}

/* The games' numbers run through every combination of mode and options. */
static void make_up_game(unsigned game)
{
    rules.vanish = game & 1;
    rules.blast = game >> 1 & 1;
    rules.teams = game >> 2 & 1;
    rules.mode = (Mode)((game >> 3) % MODES);
    draw_random_position(rules.teams ? MAX_RIDERS : MIN_RIDERS + test_random(3));
    choose_view(0);
    given_rows(rows);
}

/* Mostly safe, so that games last. */
static Intent random_intent(uint8_t seat)
{
    Intent intent = test_random(3) ? rider_heading[seat] : (Intent)test_random(HEADINGS);

    for (unsigned tries = test_random(40); tries; --tries) {
        grid_x = rider_x[seat];
        grid_y = rider_y[seat];
        grid_step(intent);
        if (grid_get() == CELL_FLOOR)
            break;
        intent = (Intent)test_random(HEADINGS);
    }
    if (!test_random(4))
        intent |= INTENT_BOOST;
    return test_random(16) ? intent : intent | INTENT_TELEPORT;
}

static bool game_goes_on(void)
{
    return round_outcome == ROUND_RUNNING && round_ticks != MAX_TICKS;
}

static void play_random_tick(void)
{
    for (uint8_t seat = 0; seat != rules.riders; ++seat)
        rider_intent[seat] = random_intent(seat);
    recording_keep();
    round_tick();
}

static Cell cell_as_drawn(Cell cell)
{
    if (!(cell & CELL_KIND))
        return cell;
    return (Cell)((cell & CELL_KIND) | rider_in(CELL_OWNER_OF(cell)) << 4 |
                  heading_as_drawn(CELL_ENTRY_OF(cell)) << 2 |
                  heading_as_drawn(CELL_EXIT_OF(cell)));
}

static void take_snapshot(Snapshot *snapshot)
{
    memset(snapshot, 0, sizeof *snapshot);
    for (uint8_t row = 0; row != height; ++row) {
        for (uint8_t column = 0; column != width; ++column) {
            put_cursor(column, row);
            snapshot->cells[row][column] = cell_as_drawn(grid_get());
        }
    }
    for (uint8_t rider = 0; rider != rules.riders; ++rider) {
        const uint8_t seat = seat_of(rider);

        snapshot->riders[rider].alive = rider_alive[seat];
        snapshot->riders[rider].hit = rider_alive[seat] ? 0 : rider_in(rider_hit[seat]);
        snapshot->riders[rider].energy = rider_energy[seat];
        snapshot->riders[rider].length = (uint8_t)rider_length[seat];
        snapshot->riders[rider].age = wreck_age[seat];
        snapshot->riders[rider].has_won = rider_side[seat] == round_outcome;
    }
    snapshot->running = round_outcome == ROUND_RUNNING;
    snapshot->crashes = round_crashes;
    snapshot->changes = grid_changes;
}

static void replay_tick_in_view(void)
{
    Intent intents[MAX_RIDERS];

    recording_recall();
    memcpy(intents, rider_intent, sizeof intents);
    for (uint8_t rider = 0; rider != rules.riders; ++rider)
        steer(rider, intents[rider]);
    round_tick();
}

TEST(permuting_seats_or_mirroring_the_arena_permutes_or_mirrors_the_game)
{
    static Snapshot expected[MAX_TICKS + 1];
    Snapshot found;

    for (unsigned game = 0; game != GAMES; ++game) {
        make_up_game(game);
        while (game_goes_on()) {
            play_random_tick();
            take_snapshot(&expected[round_ticks]);
        }
        for (unsigned trial = 0; trial != OTHER_VIEWS; ++trial) {
            const unsigned view = test_random(VIEWS);

            choose_view(view);
            given_rows(rows);
            while (game_goes_on()) {
                replay_tick_in_view();
                take_snapshot(&found);
                if (memcmp(&found, &expected[round_ticks], sizeof found) != 0)
                    fail_msg("game %u differs in view %u at tick %u", game, view, round_ticks);
            }
        }
    }
}

TEST(a_recording_plays_back_to_the_same_hashes)
{
    uint16_t hashes[MAX_TICKS + 1] = {0};

    for (unsigned game = 0; game != GAMES; ++game) {
        make_up_game(game);
        while (game_goes_on()) {
            play_random_tick();
            hashes[round_ticks] = round_hash();
        }
        given_rows(rows);
        while (game_goes_on()) {
            recording_recall();
            round_tick();
            assert_int_equal(round_hash(), hashes[round_ticks]);
        }
    }
}

/* Applies the listed changes to a picture of the arena, as a view would. */
static void expect_changes_to_redraw(Cell *picture)
{
    assert_in_range(grid_changes, 0, GRID_MAX_CHANGES);
    for (uint8_t change = 0; change != grid_changes; ++change) {
        grid_x = grid_change_x[change];
        grid_y = grid_change_y[change];
        assert_true(arena_has_cursor());
        picture[grid_index()] = grid_change_cell[change];
    }
    assert_int_equal(memcmp(picture, grid_cells, GRID_SIZE), 0);
    grid_changes = 0;
}

static void expect_dead_trails_burnt_and_marks_in_step(void)
{
    for (CellIndex index = 0; index != GRID_SIZE; ++index) {
        const Cell cell = grid_cells[index];

        if (cell >= CELL_TRAIL)
            assert_int_equal(cell < CELL_BURNT, rider_alive[CELL_OWNER_OF(cell)]);
        if (cell >= CELL_BURNT)
            assert_false(rules.vanish);
        assert_int_equal(grid_marks[index], cell == CELL_FLOOR ? 0 : MARK_SOLID);
    }
}

TEST(the_changes_redraw_the_arena_and_a_fuse_burns_its_own_trail_whole)
{
    static Cell picture[GRID_SIZE];

    for (unsigned game = 0; game != 4 * GAMES; ++game) {
        make_up_game(game);
        memcpy(picture, grid_cells, sizeof picture);
        while (game_goes_on()) {
            play_random_tick();
            expect_changes_to_redraw(picture);
        }
        while (wrecks_burn())
            expect_changes_to_redraw(picture);
        expect_dead_trails_burnt_and_marks_in_step();
    }
}
