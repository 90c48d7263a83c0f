/* Trains one of the game's networks, and prints its weights as the game keeps them. */
#include "policy.h"
#include "practice.h"

#include <stdlib.h>
#include <string.h>

enum {
    EXIT_USAGE = 2,
    MOST_NUMBER = 1000000,
    LESSON = 8192, /* moments */
    BATCH = 1024,
    REPORT_EVERY = 50,
    PREFACE_SHARE = 50, /* the preface has one lesson for this many of the rest */
    TAUGHT_PERCENT = 1
};

static const char USAGE[] = "usage: train champion|deep|flat SEED LESSONS [FILE]\n"
                            "It starts from the weights in FILE, or else from random ones.\n";

/* The ladder's seeds are below 2^47, so no game of training is one of its games. */
static const Dice FIRST_SEED = 0xb4a1000000000000U;

static const float CRITIC_RATE = .002F;
static const float FRESH_HASTE = 6; /* random weights have further to go */

typedef struct {
    float rate, critic_rate, curiosity;
    int taught_percent;
} Lesson;

static const Student *student;
static Moment moments[LESSON + PRACTICE_MAX_MOMENTS];
static Dice dice;
static float results;
static int games;

static void gather(int taught_percent)
{
    for (int count = 0; count < LESSON; ++games) {
        float result;

        count += practice_play(student, taught_percent, &moments[count], &result, &dice);
        results += result;
    }
}

static void take_lesson(Lesson lesson)
{
    gather(lesson.taught_percent);
    for (int pass = 0; pass != student->syllabus.passes; ++pass) {
        /* An odd stride visits every moment once, and parts those of one game. */
        const int stride = 2 * dice_between(&dice, LESSON / 16, LESSON / 4) + 1;

        for (int i = 1; i <= LESSON; ++i) {
            const Moment *moment = &moments[i * stride % LESSON];

            policy_study(student, moment, lesson.curiosity);
            critic_add_gradients(&moment->critic, moment->expected + moment->advantage);
            if (i % BATCH == 0) {
                student->learn(lesson.rate);
                critic_learn(lesson.critic_rate);
            }
        }
    }
}

static void report(int lesson)
{
    (void)fprintf(stderr, "%s %d: mean result %+.3f over %d games\n", student->name, lesson,
                  results / (float)games, games);
    results = 0;
    games = 0;
}

/* In the preface, random weights learn from the teacher, and trained ones wait for the critic. */
static void train(int lessons, const char *path)
{
    const Syllabus *syllabus = &student->syllabus;
    const float rate = path ? syllabus->rate : syllabus->rate * FRESH_HASTE;

    student->begin(path, &dice);
    critic_begin(&dice);
    for (int lesson = 0; lesson != lessons / PREFACE_SHARE; ++lesson)
        take_lesson((Lesson){path ? 0 : rate, CRITIC_RATE, syllabus->curiosity, path ? 0 : 100});
    for (int lesson = 1; lesson <= lessons; ++lesson) {
        const float left = 1 - (float)(lesson - 1) / (float)lessons;

        take_lesson((Lesson){rate * left, CRITIC_RATE * (left + .1F) / 2,
                             syllabus->curiosity * left, TAUGHT_PERCENT});
        if (lesson % REPORT_EVERY == 0 || lesson == lessons)
            report(lesson);
    }
    student->write(moments, LESSON, stdout);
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
    static const Student *const STUDENTS[] = {&STUDENT_CHAMPION, &STUDENT_DEEP, &STUDENT_FLAT,
                                              NULL};

    for (int i = 0; (argc == 4 || argc == 5) && STUDENTS[i]; ++i)
        if (!strcmp(argv[1], STUDENTS[i]->name))
            student = STUDENTS[i];
    if (!student || !number(argv[2]) || !number(argv[3])) {
        (void)fprintf(stderr, "%sSEED and LESSONS are from 1 to %d.\n", USAGE, MOST_NUMBER);
        return EXIT_USAGE;
    }
    dice = FIRST_SEED + (Dice)number(argv[2]);
    train(number(argv[3]), argv[4]);
    return fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
