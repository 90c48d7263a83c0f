/* The seam's sound, as far as the player wants it. */
#ifndef UI_AUDIO_H
#define UI_AUDIO_H

#include "platform.h"

extern uint8_t audio_music_is_on, audio_effects_are_on;

/* While this is set, the tune is neither changed nor stopped. */
extern uint8_t audio_keeps_tune;

/* A tune that is already playing goes on. */
void audio_tune(Tune tune);

void audio_effect(Effect effect);
void audio_engines(uint8_t pitch);

/* Stops the tune and the engines. */
void audio_stop(void);

#endif
