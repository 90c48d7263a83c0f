/* main [PATTERN]: runs the tests, or those whose names match a pattern with * and ?. */
#define _POSIX_C_SOURCE 200809L

#include "test.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_TESTS = 400, HUNG_SECONDS = 120 };

typedef struct {
    const char *name;
    TestRunner *runner;
    TestBody *body;
} Test;

static Test tests[MAX_TESTS];
static size_t test_count;
static uint32_t dice = 1;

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

    if (test->runner)
        test->runner(test->body);
    else
        test->body();
}

/* Each test has a process of its own, so it starts as the game does: with its memory zeroed. */
static int passes(Test *test, FILE *log)
{
    const struct CMUnitTest only = {test->name, run, NULL, NULL, test};
    int status = 0;

    (void)fflush(NULL);
    const pid_t child = fork();

    if (child == 0) {
        (void)alarm(HUNG_SECONDS);
        (void)dup2(fileno(log), STDOUT_FILENO);
        (void)dup2(fileno(log), STDERR_FILENO);
        _exit(_cmocka_run_group_tests(test->name, &only, 1, NULL, NULL));
    }
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static void print_log(FILE *log)
{
    rewind(log);
    for (int character; (character = getc(log)) != EOF;)
        (void)putchar(character);
}

int main(int argc, char **argv)
{
    const char *const pattern = argc > 1 ? argv[1] : "*";
    int passed = 0;
    int failed = 0;

    for (Test *test = tests; test != tests + test_count; ++test) {
        if (fnmatch(pattern, test->name, 0) != 0)
            continue;

        FILE *const log = tmpfile();

        if (!log) {
            perror("a temporary file");
            return EXIT_FAILURE;
        }
        if (passes(test, log)) {
            ++passed;
        } else {
            print_log(log);
            (void)printf("FAILED: %s %s\n", argv[0], test->name);
            ++failed;
        }
        (void)fclose(log);
    }
    (void)printf("%d passed, %d failed\n", passed, failed);
    return failed || !passed;
}
