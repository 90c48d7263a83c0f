/*
 * train-brain flat|deep SEED LESSONS [FILE]: trains a brain from nothing, or polishes the one in
 * FILE, and prints it as disk/brains keeps it.
 */
#include "gradients.h"
#include "tracking.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_USAGE = 2,
    MOST_NUMBER = 1000000,
    LESSON = 8192, /* moments */
    BATCH = 1024,
    PASSES = 2, /* over each lesson */
    LESSONS_A_GENERATION = 50,
    CRITIC_LESSONS = 30 /* before a polish, for a new critic to catch up */
};

/* The ladder's seeds are below 2^47, so no game of training is one of its games. */
static const Dice FIRST_SEED = 0xb4a1000000000000U;

static const struct {
    const char *name;
    int thousandths; /* of the lessons */
    float first_rate, last_rate;
} SYLLABUS[STAGES] = {{"imitate", 2, .1F, .07F},
                      {"correct", 4, .06F, .04F},
                      {"compete", 994, .085F, .001F},
                      {"polish", 1000, .035F, .001F}};

static const float TRUST = .25F; /* how far a move's odds may drift within a lesson */
static const float CURIOSITY = .004F;

static Moment moments[LESSON + PRACTICE_MAX_MOMENTS];
static Dice dice;
static float results;
static int games, settles, sweeps, rests, second_thoughts;

/* Proximal policy optimisation, with a small reward for keeping an open mind. */
static void weigh_outcome(const Moment *moment, const float odds[MOTORS], float gain[MOTORS])
{
    const float drift = odds[moment->direction] / moment->odds;
    const int trusted = moment->advantage > 0 ? drift < 1 + TRUST : drift > 1 - TRUST;
    float surprise[MOTORS];
    float entropy = 0;

    for (int direction = 0; direction != MOTORS; ++direction) {
        surprise[direction] = -logf(odds[direction] + 1e-9F);
        entropy += odds[direction] * surprise[direction];
    }
    for (int direction = 0; direction != MOTORS; ++direction) {
        gain[direction] *= trusted ? moment->advantage * fminf(drift, 2) : 0;
        gain[direction] += CURIOSITY * odds[direction] * (surprise[direction] - entropy);
    }
}

static void study(Stage stage, const Moment *moment)
{
    float odds[MOTORS];
    float gain[MOTORS];

    glance = moment->seen;
    second_thoughts += gradients_settle();
    sweeps += settle_sweeps;
    rests += settle_curve[settle_sweeps - 1] <= SETTLED;
    ++settles;
    gradients_odds(odds);
    for (int direction = 0; direction != MOTORS; ++direction)
        gain[direction] = (float)(direction == moment->direction) - odds[direction];
    if (stage >= STAGE_COMPETE)
        weigh_outcome(moment, odds, gain);
    else
        for (int direction = 0; direction != MOTORS; ++direction)
            gain[direction] *=
                .1F; /* about an advantage's size, so that Adam's scale carries over */
    gradients_add(gain);
    critic_blame(&moment->seen, moment->hint, moment->expected + moment->advantage);
}

static void gather(Stage stage)
{
    for (int count = 0; count < LESSON; ++games) {
        float result;

        count += practice_play(stage, &moments[count], &result, &dice);
        results += result;
    }
}

static void take_lesson(Stage stage, float rate, float critic_rate)
{
    gather(stage);
    for (int pass = 0; pass != PASSES; ++pass) {
        /* An odd stride visits every moment once, and parts those of one game. */
        const int stride = 2 * dice_between(&dice, LESSON / 16, LESSON / 4) + 1;

        for (int i = 1; i <= LESSON; ++i) {
            study(stage, &moments[i * stride % LESSON]);
            if (i % BATCH == 0) {
                gradients_apply(rate);
                critic_learn(critic_rate);
            }
        }
    }
}

static void report(Stage stage, int lesson)
{
    (void)fprintf(stderr,
                  "%s %d: mean result %+.3f over %d games, %.2f sweeps, %.0f%% came to rest, "
                  "feedback changed %.1f%%\n",
                  SYLLABUS[stage].name, lesson, results / (float)games, games,
                  (double)sweeps / settles, 100. * rests / settles,
                  100. * second_thoughts / settles);
    results = 0;
    games = settles = sweeps = rests = second_thoughts = 0;
}

static void take_stage(Stage stage, int all_lessons)
{
    static int generation;
    const int lessons = (all_lessons * SYLLABUS[stage].thousandths + 999) / 1000;
    const float fall = (SYLLABUS[stage].first_rate - SYLLABUS[stage].last_rate) / (float)lessons;

    for (int lesson = 1; lesson <= lessons; ++lesson) {
        const float rate = SYLLABUS[stage].first_rate - fall * (float)lesson;

        take_lesson(stage, rate, rate);
        if (lesson % LESSONS_A_GENERATION == 0 || lesson == lessons) {
            practice_keep_generation(++generation);
            report(stage, lesson);
        }
    }
}

static void polish(const Model *model, int lessons)
{
    gradients_adopt(model);
    practice_keep_generation(0);
    for (int lesson = 0; lesson != CRITIC_LESSONS; ++lesson)
        take_lesson(STAGE_POLISH, 0, SYLLABUS[STAGE_COMPETE].first_rate);
    take_stage(STAGE_POLISH, lessons);
}

static void train(int kind, int lessons, const char *path)
{
    gradients_begin(kind, &dice);
    critic_begin(&dice);
    if (path) {
        const Model model = model_read(kind, path);

        polish(&model, lessons);
    } else {
        practice_keep_generation(0);
        for (Stage stage = 0; stage != STAGE_POLISH; ++stage)
            take_stage(stage, lessons);
    }
    gather(STAGE_COMPETE);
    tracking_find(&trainee, moments, LESSON);
}

/* 0 for anything but a number from 1 to MOST_NUMBER. */
static int number(const char *text)
{
    char *end;
    const long value = strtol(text, &end, 10);

    return *end || value < 1 || value > MOST_NUMBER ? 0 : (int)value;
}

int main(int argc, char **argv)
{
    for (int kind = 0; (argc == 4 || argc == 5) && kind != BRAIN_KINDS; ++kind) {
        if (strcmp(argv[1], MODEL_NAMES[kind]) != 0 || !number(argv[2]) || !number(argv[3]))
            continue;
        dice = FIRST_SEED + (Dice)number(argv[2]);
        train(kind, number(argv[3]), argv[4]);
        model_write(&trainee, stdout);
        return fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
    }
    (void)fprintf(stderr,
                  "usage: train-brain flat|deep SEED LESSONS [FILE] (numbers from 1 to %d)\n",
                  MOST_NUMBER);
    return EXIT_USAGE;
}
