#include "game/mode.h"

const ModeFunction *mode_hooks;
uint8_t (*mode_fetch)(void);

void ENTRY(mode_call)(Hook hook)
{
    if (rules.mode == MODE_ARCADE)
        mode_hooks[hook]();
}
