/* main [PATTERN]: runs the tests, or those whose names match a pattern with * and ?. */
#include "test.h"

#include "game/rules.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_TESTS = 400 };

typedef struct {
    const char *name;
    TestRunner *runner;
    TestBody *body;
} Test;

static Test tests[MAX_TESTS];
static size_t test_count;
static uint32_t dice;

void test_enlist(const char *name, TestRunner *runner, TestBody *body)
{
    if (test_count == MAX_TESTS) {
        (void)fputs("too many tests: raise MAX_TESTS\n", stderr);
        exit(EXIT_FAILURE);
    }
    tests[test_count++] = (Test){name, runner, body};
}

unsigned test_random(unsigned limit)
{
    dice = dice * 1664525U + 1013904223U;
    return (dice >> 12) % limit;
}

static void run(void **state)
{
    const Test *const test = *state;

    dice = 1;
    rules = (Rules){0};
    if (test->runner)
        test->runner(test->body);
    else
        test->body();
}

int main(int argc, char **argv)
{
    static struct CMUnitTest chosen[MAX_TESTS];
    const char *const pattern = argc > 1 ? argv[1] : "*";
    size_t count = 0;

    for (Test *test = tests; test != tests + test_count; ++test)
        if (!fnmatch(pattern, test->name, 0))
            chosen[count++] = (struct CMUnitTest){test->name, run, NULL, NULL, test};

    const int failed = _cmocka_run_group_tests("unit", chosen, count, NULL, NULL);

    (void)printf("%d passed, %d failed\n", (int)count - failed, failed);
    return failed || !count;
}
