/* Counts 1,024 down. cc65 2.19's OptCmp1 tests only the low byte, and stops after 255 turns. */
#include <stdint.h>
#include <stdio.h>

uint16_t left = 1024, turns;

int main(void)
{
    while (--left)
        ++turns;
    printf("%u\n", turns);
    return 0;
}
