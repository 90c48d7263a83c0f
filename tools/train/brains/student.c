/* The two brains as students. An option is a direction. */
#include "../student.h"

#include "ai/search/rivals.h"
#include "gradients.h"
#include "tracking.h"

static void begin(int kind, const char *path, Dice *dice)
{
    gradients_begin(kind, dice);
    if (path) {
        const Model model = model_read(kind, path);

        gradients_adopt(&model);
    }
    model_use(&trainee);
}

static void begin_deep(const char *path, Dice *dice)
{
    begin(BRAIN_DEEP, path, dice);
}

static void begin_flat(const char *path, Dice *dice)
{
    begin(BRAIN_FLAT, path, dice);
}

static bool observe(uint8_t seat, Moment *moment)
{
    int options = 0;

    think_seat = seat;
    rivals_find();
    eyes_look();
    moment->seen.glance = glance;
    rider_intent[seat] = rider_heading[seat];
    for (int direction = 0; direction != MOTORS; ++direction) {
        moment->heading[direction] = glance.heading[direction];
        moment->open[direction] = glance.measure[MEASURE_RAY + direction];
        if (moment->open[direction]) {
            rider_intent[seat] = glance.heading[direction];
            ++options;
        }
    }
    for (int i = 0; i != glance.lit_within_rim; ++i)
        moment->critic.input[moment->critic.lit++] = glance.input[i];
    return options > 1;
}

static void score(const Moment *moment, float logits[MOVES])
{
    glance = moment->seen.glance;
    gradients_settle(logits);
}

static void add_gradients(const Moment *moment, const float gain[MOVES])
{
    (void)moment;
    gradients_add(gain);
}

static void write(const Moment *moments, int count, FILE *file)
{
    tracking_find(&trainee, moments, count);
    model_write(&trainee, file);
}

const Student STUDENT_DEEP = {"deep",
                              {.partners = {8, 0, 2, 20, 34, 24, 2, 8, 2},
                               .floors = {94, 0, 6, 0},
                               .filled = 12,
                               .passes = 2,
                               .thrift = .95F,
                               .rate = .006F,
                               .curiosity = .002F},
                              begin_deep,
                              observe,
                              score,
                              add_gradients,
                              gradients_apply,
                              write};

const Student STUDENT_FLAT = {"flat",
                              {.partners = {20, 0, 4, 26, 36, 10, 2, 0, 2},
                               .floors = {94, 0, 6, 0},
                               .filled = 14,
                               .passes = 2,
                               .thrift = .93F,
                               .rate = .006F,
                               .curiosity = .002F},
                              begin_flat,
                              observe,
                              score,
                              add_gradients,
                              gradients_apply,
                              write};
