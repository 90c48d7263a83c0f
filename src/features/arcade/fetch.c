#include "features/arcade/fetch.h"

#include "placement.h"

uint8_t ENTRY(arcade_fetch)(void)
{
    return 1;
}
