#include "game/mode.h"

const ModeFunction *mode_hooks;

void ENTRY(mode_call)(Hook hook)
{
    if (rules.mode == MODE_ARCADE)
        mode_hooks[hook]();
}
