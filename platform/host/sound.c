#include "host.h"

Tune host_tune;
uint8_t host_engines;
uint16_t host_effects[EFFECTS];

void sound_tune(Tune tune)
{
    host_require(tune < TUNES, "there is no such tune");
    host_tune = tune;
    host_note(tune);
}

void sound_effect(Effect effect)
{
    host_require(effect < EFFECTS, "there is no such effect");
    ++host_effects[effect];
    host_note(effect);
}

void sound_engines(uint8_t pitch)
{
    host_require(pitch <= ENGINE_TOP, "the engines are above their top pitch");
    host_engines = pitch;
    host_note(pitch);
}
