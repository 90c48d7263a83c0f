/* All of a sim65 program's variables, so that another run can go on from them. See moves.sh. */
#ifndef BENCH_MEMORY_H
#define BENCH_MEMORY_H

#include <stdint.h>

/* To standard output. */
void memory_write(void);

/* From standard input. Returns 0 if that is too short. */
uint8_t memory_read(void);

#endif
