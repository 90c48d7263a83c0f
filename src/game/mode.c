#include "game/mode.h"

const ModeFunction *mode_hooks;
uint8_t (*mode_fetcher)(void);

void ENTRY(mode_call)(Hook hook)
{
    if (rules.mode == MODE_ARCADE)
        mode_hooks[hook]();
}

uint8_t ENTRY(mode_fetch)(void)
{
    return mode_fetcher();
}
