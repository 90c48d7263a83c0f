#include "features/brains/panel/card.h"

#include "features/brains/network/brain.h"
#include "features/brains/network/inspect.h"
#include "features/brains/panel/readings.h"
#include "game/arena.h"
#include "ui/text.h"
#include "ui/view.h"

enum { HEIGHT = 8, TEXT_LEFT = 2, TEXT_END = DUEL_COLUMNS - TEXT_LEFT };
enum { LINE_TITLE = 1, LINE_SWEEP };
enum { FAIR_EVIDENCE = 30, STRONG_EVIDENCE = 60 }; /* hundredths */

static uint8_t top;
static uint8_t subject; /* a neuron */

void card_open(void)
{
    top = rider_y[think_seat] > ARENA_DUEL / 2 ? 0 : ARENA_DUEL - HEIGHT;
    pen_ink = INK_WHITE;
    view_box(top, ARENA_DUEL, HEIGHT);
}

/* Writes the first line of a text over the pen's row, and moves down. */
static void put_line(const char *text)
{
    pen_x = TEXT_LEFT;
    pen_ink = INK_WHITE;
    text_put(text);
    text_fill(TILE_FLOOR, TEXT_END);
    ++pen_y;
}

static void add_direction(uint8_t direction)
{
    const uint8_t move = direction == DIR_BEHIND ? DIR_BEHIND : readings_mirror(direction);

    phrase_add(text_line(" LEFT\n AHEAD\n RIGHT\n BEHIND", move));
}

/* So many cells in a direction, or if negative in the opposite one. */
static void add_distance(uint8_t direction, int8_t cells)
{
    if (!cells)
        return;
    phrase_add(" ");
    phrase_add_number((uint16_t)(cells < 0 ? -cells : cells));
    add_direction(cells < 0 ? direction ^ 2 : direction);
}

static void phrase_feature(uint8_t feature)
{
    static const char ABOUT_RIVAL[] = "HOW FAR AHEAD YOU ARE\nHOW FAR ASIDE YOU ARE\n"
                                      "HOW WELL IN LINE\nAN ODD DISTANCE TO YOU\nYOUR HEADING";
    const uint8_t direction = (uint8_t)(feature - MEASURE_RIVAL_RAY) & 3;

    if (feature >= INPUT_CLOSE_UP) {
        inspect_locate(feature);
        phrase_begin("WALL");
        add_distance(DIR_AHEAD, inspect_ahead);
        add_distance(DIR_NEAR, inspect_near);
    } else if (feature >= MEASURE_RIVAL_RAY) {
        phrase_begin(feature < MEASURE_STRIP ? "YOUR RUN TO ITS" : "ROOM");
        add_direction(direction);
        if (feature >= MEASURE_QUARTER)
            add_direction((direction + 1) & 3);
    } else if (feature >= MEASURE_RAY) {
        phrase_begin("A CLEAR RUN");
        add_direction(feature - MEASURE_RAY);
    } else {
        phrase_begin(text_line(ABOUT_RIVAL, feature));
    }
}

static void put_title(void)
{
    uint8_t layer = 0;
    uint8_t first = 0;

    while (subject >= brain.layer_end[layer])
        first = brain.layer_end[layer++];
    if (brain.layer_end[layer] == brain.neurons) {
        phrase_begin(IN_YELLOW "MOTOR");
        add_direction((uint8_t)(subject - first));
    } else {
        phrase_begin(IN_YELLOW "LAYER ");
        phrase_add_number(layer + 1U);
        phrase_add(", NEURON ");
        phrase_add_number((uint8_t)(subject - first + 1));
    }
    put_line(phrase);
}

static void put_tracking(void)
{
    int8_t evidence = brain.evidence[subject];

    put_line(evidence < 0 ? IN_SKY "FALLS WITH" : IN_SKY "RISES WITH");
    if (evidence < 0)
        evidence = (int8_t)-evidence;
    phrase_feature(brain.tracks[subject]);
    put_line(phrase);
    phrase_begin(IN_SKY "EVIDENCE " IN_WHITE "0.");
    if (evidence < 10)
        phrase_add("0");
    phrase_add_number((uint8_t)evidence);
    phrase_add(evidence < FAIR_EVIDENCE     ? ", WEAK"
               : evidence < STRONG_EVIDENCE ? ", FAIR"
                                            : ", STRONG");
    put_line(phrase);
}

static void put_silencing(void)
{
    const uint8_t move = brain_verdict(inspect_pick_without(subject));

    phrase_begin(IN_SKY "SILENCED:" IN_WHITE);
    if (move == brain_move) {
        phrase_add(" SAME MOVE");
    } else {
        phrase_add(IN_YELLOW " GOES");
        add_direction(move);
    }
    put_line(phrase);
}

void card_show_sweep(uint8_t neuron, uint8_t sweeps)
{
    phrase_begin(IN_SKY "SWEEP " IN_WHITE);
    phrase_add_number(settle_sweeps);
    phrase_add("/");
    phrase_add_number(sweeps);
    if (neuron != NO_NEURON) {
        phrase_add(IN_SKY "  ACTIVITY " IN_WHITE);
        phrase_add_number(neuron_activity[neuron]);
    }
    pen_y = top + LINE_SWEEP;
    put_line(phrase);
}

void card_show_neuron(uint8_t neuron)
{
    subject = neuron;
    pen_y = top + LINE_TITLE;
    if (subject == NO_NEURON) {
        put_line(IN_YELLOW "PAUSED");
        ++pen_y;
        put_line("");
        put_line("LEFT, RIGHT" IN_SKY ": SWEEPS");
        put_line("UP, DOWN" IN_SKY ": NEURONS");
        put_line("FIRE" IN_SKY ": MENU");
        return;
    }
    put_title();
    ++pen_y;
    put_tracking();
    put_silencing();
}
