/* cmocka, with tests that enlist themselves, so that none can be left out of a list. */
#ifndef UNIT_TEST_H
#define UNIT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef void TestBody(void);
typedef void TestRunner(TestBody *body);

void test_enlist(const char *name, TestRunner *runner, TestBody *body);

/* Defines a test whose body is called by `runner`. */
#define TEST_RUN_BY(runner, name)                                                                  \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void enlist_##name(void)                                   \
    {                                                                                              \
        test_enlist(#name, runner, name);                                                          \
    }                                                                                              \
    static void name(void)

#define TEST(name) TEST_RUN_BY(NULL, name)

/* A number below `limit`. Every test starts from the same seed. */
unsigned test_random(unsigned limit);

#endif
