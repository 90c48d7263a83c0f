/* train new|resume LESSONS: trains Champion's network, and prints the source of its weights. */
#include "sparring.h"

#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, LESSON = 8192, MAX_LESSONS = 1000000, REPORT_EVERY = 50, WARM_UP = 15 };

/* The ladder's seeds are multiples of 65,536 below 2^47, plus a game's number; this is far off. */
static const Dice SEED = 0x5eed00000000cafeU;

static const float RATE = .003F;
static const float CURIOSITY = .012F;

int main(int argc, char **argv)
{
    static Choice choices[LESSON + SPARRING_MAX_CHOICES];
    char *end = NULL;
    const long lessons = argc == 3 ? strtol(argv[2], &end, 10) : 0;
    const int resume = lessons && !strcmp(argv[1], "resume");
    Dice dice = SEED + (Dice)lessons;
    float results = 0;
    int games = 0;

    if (lessons < 1 || lessons > MAX_LESSONS || *end || (!resume && strcmp(argv[1], "new") != 0)) {
        (void)fprintf(stderr, "usage: train new|resume LESSONS (1 to %d)\n", MAX_LESSONS);
        return EXIT_USAGE;
    }
    learner_begin(&dice, resume);
    for (long lesson = 1; lesson <= lessons; ++lesson) {
        const float left = 1 - (float)(lesson - 1) / (float)lessons;
        /* A fresh critic misleads, so the first lessons are gentle. */
        const float pace = lesson < WARM_UP ? (float)lesson / WARM_UP : 1;
        int count = 0;

        for (; count < LESSON; ++games) {
            float result;

            count += sparring_play(&choices[count], &result, &dice);
            results += result;
        }
        learner_study(choices, count, RATE * left * pace, CURIOSITY * left, &dice);
        if (lesson % REPORT_EVERY == 0) {
            (void)fprintf(stderr, "lesson %ld: mean result %+.3f over %d games\n", lesson,
                          results / (float)games, games);
            results = 0;
            games = 0;
        }
    }
    learner_write(stdout);
    return EXIT_SUCCESS;
}
