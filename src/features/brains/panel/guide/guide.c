#include "features/brains/panel/guide/guide.h"

#include "features/brains/network/brain.h"
#include "features/brains/panel/guide/topics.h"
#include "features/brains/panel/lamps.h"
#include "features/brains/panel/live.h"
#include "features/brains/panel/looks.h"
#include "features/brains/panel/readings.h"
#include "game/arena.h"
#include "ui/audio.h"
#include "ui/controls.h"
#include "ui/text.h"
#include "ui/view.h"

#include <string.h>

enum { BOX_ROW = 2, BOX_HEIGHT = 20, FULLY_ACTIVE = 15 };

static uint8_t topic;

static void light_topic(void)
{
    /* The readings of each topic. MOTOR and SEARCH have their arrows next. */
    static const uint8_t FIRST[TOPICS] = {
        0, READING_EYE, READING_ACTIVITY, READING_MOTOR, READING_VALUE, READING_CURVE};
    static const uint8_t COUNT[TOPICS] = {0, MOVES, MAX_NEURONS, MOVES, MOVES, MAX_SWEEPS};

    readings_clear();
    memset(neuron_activity, topic == NEURONS ? FULLY_ACTIVE : 0, MAX_NEURONS);
    memset(readings + FIRST[topic], topic < MOTOR ? FULLY_ACTIVE : FULL_BAR, COUNT[topic]);
    if (topic == FIBRES)
        readings[READING_FEEDBACK] = FULLY_ACTIVE;
    else if (topic == MOTOR)
        readings[READING_PICK + MOVE_AHEAD] += ARROW_TAKEN;
    else if (topic == SEARCH)
        readings[READING_MOVE + MOVE_AHEAD] += ARROW_FORCED;
    lamps_allowance = EVERY_LAMP;
    lamps_show_neurons(brain.neurons);
    lamps_show_others(brain.neurons);
}

static void tell_topic(void)
{
    uint8_t line = (uint8_t)(topic * TOPIC_LINES);
    uint8_t lines;

    pen_ink = INK_WHITE;
    view_box(BOX_ROW, ARENA_DUEL, BOX_HEIGHT);
    pen_y = BOX_ROW + 2;
    pen_ink = INK_YELLOW;
    for (lines = TOPIC_LINES; lines; --lines) {
        phrase_begin(text_line(TOPIC_TEXT, line++));
        text_centred(pen_y, phrase);
        pen_y += (uint8_t)((lines & 1) + 1);
        pen_ink = INK_SKY;
    }
    text_centred(pen_y,
                 IN_WHITE "RIGHT: THE NEXT PART\n\n" IN_YELLOW "> " IN_WHITE "BACK" IN_YELLOW " <");
}

uint8_t ENTRY(guide_show)(void)
{
    const uint8_t mark = readings[READING_MARK];

    topic = NEURONS;
    for (;;) {
        light_topic();
        tell_topic();
        if (controls_await(0xff, FOREVER) & ANY_BUTTON)
            break;
        audio_effect(EFFECT_MOVE);
        do {
            ++topic;
            if (controls_fresh & (BUTTON_LEFT | BUTTON_UP))
                topic += TOPICS - 2;
            if (topic >= TOPICS)
                topic -= TOPICS;
        } while (topic == SEARCH && !brain_searches);
    }
    view_close_box();
    readings[READING_MARK] = mark;
    settle_run();
    live_show_all();
    return 1;
}
