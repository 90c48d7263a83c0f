/* The seam's sound, as far as the settings allow it. */
#ifndef UI_AUDIO_H
#define UI_AUDIO_H

#include "platform.h"

/* A tune that is already playing goes on. */
void audio_tune(Tune tune);

void audio_effect(Effect effect);
void audio_engines(uint8_t pitch);

#endif
