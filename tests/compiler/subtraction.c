/* Prints 2 - 200, from two bytes. cc65 2.19's OptStackOps drops the borrow, and makes it 58. */
#include <stdint.h>
#include <stdio.h>

uint8_t small = 2, large = 200;

int main(void)
{
    const int difference = small - large;

    printf("%d\n", difference);
    return 0;
}
