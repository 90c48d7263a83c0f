/*
 * Turns a program for a Commodore disk drive, on standard input, into the file that the DOS's "&"
 * command loads and runs: its address, its length, its bytes and a sum of them all.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { ORIGIN = 0x0300, HEADING = 3, MAX_LENGTH = 250 };

int main(void)
{
    uint8_t file[HEADING + MAX_LENGTH + 1] = {ORIGIN & 0xff, ORIGIN >> 8};
    const size_t length = fread(file + HEADING, 1, MAX_LENGTH, stdin);
    unsigned sum = 0;

    file[HEADING - 1] = (uint8_t)length;
    for (size_t at = 0; at != HEADING + length; ++at) {
        sum += file[at];
        sum = (sum & 0xff) + (sum >> 8); /* a carry is added back in */
    }
    file[HEADING + length] = (uint8_t)sum;
    return !fwrite(file, HEADING + length + 1, 1, stdout) || fclose(stdout) ? EXIT_FAILURE
                                                                            : EXIT_SUCCESS;
}
