#include "position.h"

#include "game/arena.h"

#include <string.h>

enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4 };

static const char ARROWS[] = "^>v<";

static unsigned view, symmetry;
static uint8_t columns, lines; /* of the drawing */
static uint8_t seats[MAX_RIDERS];

void choose_view(unsigned chosen)
{
    view = chosen;
}

void in_every_view(TestBody *body)
{
    for (view = 0; view != VIEWS; ++view) {
        rules = (Rules){0};
        body();
    }
}

/* Reads the view as a number in mixed radix, each digit of which picks a swap. */
static void choose_seats(void)
{
    unsigned digits = view / SYMMETRIES;

    for (uint8_t rider = 0; rider != MAX_RIDERS; ++rider)
        seats[rider] = rider;
    for (uint8_t rider = 0; rider != rules.riders; ++rider) {
        const unsigned choices = rules.riders - rider;
        const unsigned other = rider + digits % choices;
        const uint8_t seat = seats[other];

        seats[other] = seats[rider];
        seats[rider] = seat;
        digits /= choices;
    }
    /* C takes the other seat of A's team, from whoever has it. */
    if (rules.teams) {
        seats[rider_in(seats[A] ^ 2)] = seats[C];
        seats[C] = seats[A] ^ 2;
    }
}

uint8_t seat_of(uint8_t rider)
{
    return rider < MAX_RIDERS ? seats[rider] : rider;
}

uint8_t rider_in(uint8_t seat)
{
    const uint8_t *const found = memchr(seats, seat, sizeof seats);

    return found ? (uint8_t)(found - seats) : seat;
}

Heading heading_in_game(Heading drawn)
{
    const unsigned flip = drawn & 1 ? FLIP_COLUMNS : FLIP_ROWS;
    const Heading flipped = (symmetry & flip) ? REVERSE_OF(drawn) : drawn;

    return symmetry & TRANSPOSE ? WEST - flipped : flipped;
}

Heading heading_as_drawn(Heading heading)
{
    Heading drawn = NORTH;

    while (heading_in_game(drawn) != heading)
        ++drawn;
    return drawn;
}

void put_cursor(uint8_t column, uint8_t row)
{
    if (symmetry & FLIP_COLUMNS)
        column = columns - 1 - column;
    if (symmetry & FLIP_ROWS)
        row = lines - 1 - row;
    grid_x = symmetry & TRANSPOSE ? row : column;
    grid_y = symmetry & TRANSPOSE ? column : row;
}

static void measure(const char *const *rows)
{
    columns = (uint8_t)strlen(rows[0]);
    rules.riders = 0;
    for (lines = 0; rows[lines]; ++lines) {
        assert_int_equal(strlen(rows[lines]), columns);
        for (const char *cell = rows[lines]; *cell; ++cell)
            rules.riders += strchr(ARROWS, *cell) != NULL;
    }
    assert_in_range(rules.riders, MIN_RIDERS, MAX_RIDERS);
}

void given_rows(const char *const *rows)
{
    uint8_t rider = A;

    measure(rows);
    choose_seats();
    symmetry = view % SYMMETRIES;
    if (columns - 2 > ARENA_HEIGHT)
        symmetry &= ~(unsigned)TRANSPOSE;
    if (symmetry & TRANSPOSE)
        arena_open(lines - 2, columns - 2);
    else
        arena_open(columns - 2, lines - 2);
    for (uint8_t row = 1; row != lines - 1; ++row) {
        for (uint8_t column = 1; column != columns - 1; ++column) {
            const char *const arrow = strchr(ARROWS, rows[row][column]);

            put_cursor(column, row);
            if (arrow)
                rider_spawn(seat_of(rider++), heading_in_game((Heading)(arrow - ARROWS)));
            else if (rows[row][column] == '#')
                grid_put(CELL_OBSTACLE);
        }
    }
    round_begin();
}

void steer(uint8_t rider, Intent intent)
{
    const Intent powers = intent & (Intent)~INTENT_HEADING;

    rider_intent[seat_of(rider)] = powers | heading_in_game(intent & INTENT_HEADING);
}

void ticks(unsigned count)
{
    while (count--)
        round_tick();
}

static char drawing_of(Cell cell)
{
    const uint8_t seat = CELL_OWNER_OF(cell);

    if (!(cell & CELL_KIND))
        return cell == CELL_FLOOR ? '.' : '#';
    if ((cell & CELL_KIND) == CELL_BURNT)
        return '*';
    if (!CELL_IS_HEAD(cell))
        return (char)('a' + rider_in(seat));
    return rider_alive[seat] ? ARROWS[heading_as_drawn(CELL_ENTRY_OF(cell))] : 'X';
}

void expect_rows(const char *const *rows)
{
    for (uint8_t row = 0; row != lines; ++row) {
        char found[ARENA_WIDE + 3] = "";

        for (uint8_t column = 0; column != columns; ++column) {
            put_cursor(column, row);
            found[column] = drawing_of(grid_get());
        }
        if (strcmp(found, rows[row]) != 0)
            fail_msg("view %u, tick %u: row %u is %s, not %s", view, round_ticks, row, found,
                     rows[row]);
    }
}

void expect_round(uint8_t outcome)
{
    const Outcome expected = outcome < MAX_RIDERS ? rider_side[seat_of(outcome)] : outcome;

    if (round_outcome != expected)
        fail_msg("view %u, tick %u: the outcome is %u, not %u", view, round_ticks, round_outcome,
                 expected);
}

void expect_alive(uint8_t rider)
{
    if (!rider_alive[seat_of(rider)])
        fail_msg("view %u, tick %u: %c has crashed", view, round_ticks, 'A' + rider);
}

void expect_crashed(uint8_t rider, uint8_t into)
{
    static const char *const HITS[HIT_KINDS] = {"A", "B", "C", "D", "scenery"};
    const uint8_t seat = seat_of(rider);

    if (rider_alive[seat])
        fail_msg("view %u, tick %u: %c is alive", view, round_ticks, 'A' + rider);
    if (rider_hit[seat] != seat_of(into))
        fail_msg("view %u, tick %u: %c hit %s, not %s", view, round_ticks, 'A' + rider,
                 HITS[rider_in(rider_hit[seat])], HITS[into]);
}
