/* The eyes, the settle, the search's check, and what a panel can ask. */
#include "ai/ai.h"
#include "ai/random.h"
#include "features/brains/network/brain.h"
#include "features/brains/network/inspect.h"
#include "game/arena.h"
#include "game/round.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

enum { SIDE = 24, SCENES = 200, FLIP = 4, VIEWS = 8 };

/* A view is some quarter turns, after a flip if it has FLIP. */
static void point_at(int x, int y, int view)
{
    grid_x = (uint8_t)(view & FLIP ? SIDE + 1 - x : x);
    grid_y = (uint8_t)y;
    for (int turn = 0; turn != view % FLIP; ++turn) {
        const uint8_t was = grid_x;

        grid_x = (uint8_t)(SIDE + 1 - grid_y);
        grid_y = was;
    }
}

static void begin(void)
{
    rules = (Rules){.speed = SPEED_NORMAL, .riders = 2};
    brain = BRAINS[BRAIN_DEEP];
    brain_searches = 0;
    arena_open(SIDE, SIDE);
}

/* Seeded clutter, with the riders in different rows and columns. */
static void look_at_scene(int scene, int view)
{
    begin();
    random_seed((uint16_t)(scene + 1));
    for (int walls = scene; walls; --walls) {
        const int x = 1 + random_byte() % SIDE;

        point_at(x, 1 + random_byte() % SIDE, view);
        grid_put(CELL_OBSTACLE);
    }
    for (uint8_t seat = 0; seat != 2; ++seat) {
        const int x = 1 + seat + random_byte() % (SIDE / 2) * 2;
        const int heading = random_byte();

        point_at(x, 1 + seat + random_byte() % (SIDE / 2) * 2, view);
        rider_spawn(seat, (Heading)((view & FLIP ? view - heading : view + heading) & 3));
    }
    round_begin();
    brain_think(0);
}

static void sees_the_same_turned_or_mirrored(void **state)
{
    (void)state;
    for (int scene = 0; scene != SCENES; ++scene) {
        look_at_scene(scene, 0);
        const Glance first = glance;
        for (int view = 1; view != VIEWS; ++view) {
            look_at_scene(scene, view);
            assert_int_equal(glance.lit, first.lit);
            assert_memory_equal(glance.input, first.input, first.lit);
        }
    }
}

static void a_close_up_input_is_lit_when_its_cell_is_solid(void **state)
{
    (void)state;
    for (int scene = 0; scene != SCENES; ++scene) {
        look_at_scene(scene, 0);
        for (int input = INPUT_CLOSE_UP; input != INPUTS; ++input) {
            inspect_cell((uint8_t)input);
            assert_int_equal(memchr(glance.input, input, glance.lit) != NULL,
                             !arena_has_cursor() || grid_get() != CELL_FLOOR);
        }
    }
}

static int synapse(int from, int to)
{
    const uint8_t *weight = brain.synapses;

    for (int neuron = 0, layer = 0; neuron != brain.neurons; ++neuron) {
        layer += neuron == brain.layer_end[layer];
        for (int i = brain.first_target[layer]; i != brain.first_target[layer + 1]; ++i, ++weight)
            if (neuron == from && brain.target[i] == to)
                return *weight - WEIGHT_ZERO;
    }
    return 0;
}

/* In the first sweep each neuron fires at most once, so its effect is its whole activity's. */
static void the_inspected_weights_explain_the_first_sweep(void **state)
{
    (void)state;
    for (int scene = 0; scene != SCENES; ++scene) {
        look_at_scene(scene, 0);
        brain = BRAINS[scene % BRAIN_KINDS];
        settle_restart();
        (void)settle_step();
        for (uint8_t to = 0; to != brain.neurons; ++to) {
            int sum = (int)brain.bias[to];

            inspect_focus(to);
            for (int i = 0; i != glance.lit; ++i)
                sum += to < brain.layer_end[0] ? inspect_field(glance.input[i]) / FIELD_UNIT : 0;
            for (uint8_t from = 0; from != brain.neurons; ++from)
                sum += SYNAPSE_EFFECT[16 * neuron_activity[from] + synapse(from, to) + WEIGHT_ZERO];
            assert_int_equal(neuron_potential[to], (uint8_t)sum);
        }
    }
}

static void settles_to_the_tolerance_or_a_cap_in_varying_sweeps(void **state)
{
    unsigned lengths = 0;

    (void)state;
    for (int scene = 0; scene != SCENES; ++scene) {
        look_at_scene(scene, 0);
        lengths |= 1U << settle_sweeps;
        assert_true(settle_curve[settle_sweeps - 1] <= SETTLED || settle_sweeps == MAX_SWEEPS ||
                    neurons_work >= NEURONS_WORK_CAP);
        for (int sweep = 0; sweep != settle_sweeps - 1; ++sweep)
            assert_true(settle_curve[sweep] > SETTLED);
    }
    assert_true(__builtin_popcount(lengths) >= 3);
}

static void silencing_can_change_the_pick_and_leaves_no_trace(void **state)
{
    uint8_t activity[MAX_NEURONS];
    int changes = 0;

    (void)state;
    for (int scene = 0; scene != SCENES; ++scene) {
        look_at_scene(scene, 0);
        memcpy(activity, neuron_activity, sizeof activity);
        changes += inspect_pick_without((uint8_t)(scene % brain.layer_end[0])) != brain_pick;
        assert_memory_equal(activity, neuron_activity, sizeof activity);
    }
    assert_in_range(changes, 1, SCENES / 2);
}

/*
 * A brain that loves to go ahead is at the fork of a corridor, with 20 cells to its right. Its
 * rival has more.
 */
static uint8_t move_at_fork(uint8_t cells_ahead)
{
    static const uint8_t ANY_WEIGHTS[INPUT_RIM] = {0};
    static const int8_t BIAS[] = {0, 0, 0, 100, 0};

    begin();
    brain = (Brain){.sight = ANY_WEIGHTS,
                    .synapses = ANY_WEIGHTS,
                    .bias = BIAS,
                    .neurons = 5,
                    .layer_end = {2, 5}};
    for (grid_y = 1; grid_y <= SIDE; ++grid_y)
        for (grid_x = 1; grid_x <= SIDE; ++grid_x)
            if (!(grid_y == 1 && grid_x <= 1 + cells_ahead) && !(grid_x == 1 && grid_y <= 21) &&
                grid_x < SIDE - 1)
                grid_put(CELL_OBSTACLE);
    point_at(1, 1, 0);
    rider_spawn(0, EAST);
    point_at(SIDE, SIDE, 0);
    rider_spawn(1, WEST);
    round_begin();
    ai_begin_round();
    brain_searches = 1;
    brain_think(0);
    assert_int_equal(brain_pick, DIR_AHEAD);
    assert_int_equal(brain_values[DIR_AHEAD], cells_ahead);
    return rider_intent[0];
}

static void the_pick_has_a_head_start_of_eight_cells(void **state)
{
    (void)state;
    assert_int_equal(move_at_fork(12), EAST);
    assert_int_equal(move_at_fork(11), SOUTH);
}

int main(void)
{
    static const struct CMUnitTest TESTS[] = {
        cmocka_unit_test(sees_the_same_turned_or_mirrored),
        cmocka_unit_test(a_close_up_input_is_lit_when_its_cell_is_solid),
        cmocka_unit_test(the_inspected_weights_explain_the_first_sweep),
        cmocka_unit_test(settles_to_the_tolerance_or_a_cap_in_varying_sweeps),
        cmocka_unit_test(silencing_can_change_the_pick_and_leaves_no_trace),
        cmocka_unit_test(the_pick_has_a_head_start_of_eight_cells)};
    const int failed = cmocka_run_group_tests(TESTS, NULL, NULL);

    printf("%d passed, %d failed\n", (int)(sizeof TESTS / sizeof *TESTS) - failed, failed);
    return failed != 0;
}
