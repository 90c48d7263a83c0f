#include "memory.h"

#include <string.h>
#include <unistd.h>

enum { MEMORY_SIZE = 8192 };

#ifdef __CC65__
/* From the linker. Every variable follows DATA, or is in zero page before the runtime's own. */
extern uint8_t _DATA_RUN__[], _ZEROPAGE_RUN__[], _ZEROPAGE_SIZE__[];
enum { RUNTIME_BYTES = 26 };
#define MEMORY _DATA_RUN__
#define HOT _ZEROPAGE_RUN__
#define HOT_SIZE ((size_t)_ZEROPAGE_SIZE__ - RUNTIME_BYTES)
#else
enum { HOT_SIZE = 1 };
static uint8_t MEMORY[MEMORY_SIZE], HOT[HOT_SIZE];
#endif

static uint8_t hot_copy[256];

void memory_write(void)
{
    memcpy(hot_copy, HOT, HOT_SIZE);
    (void)write(STDOUT_FILENO, MEMORY, MEMORY_SIZE);
}

uint8_t memory_read(void)
{
    if (read(STDIN_FILENO, MEMORY, MEMORY_SIZE) != MEMORY_SIZE)
        return 0;
    memcpy(HOT, hot_copy, HOT_SIZE);
    return 1;
}
