/* What platform/6502/seam offers a port, for C. seam.s gives each its name. */
#ifndef SEAM_H
#define SEAM_H

#include "gliders.h"
#include "platform.h"

extern uint8_t frame_rate;

extern uint8_t video_dark;
void tile_queue_darken(void);

extern uint8_t glide_frames, glide_short[GLIDES];
void gliders_hide(void);
void gliders_start(uint8_t frames);

/* Moves glide_short on by a frame. Returns 0 if the gliders had arrived already. */
uint8_t gliders_advance(void);

/* Queues each pad's change, if it has one. */
extern Buttons pads_now[PORT_PADS];
void pads_sampled(void);

/* As in platform/6502/sound.inc, which seam.s holds these to. */
enum { VOICE_LEAD, VOICE_CHORDS, VOICE_BASS, VOICE_DRUMS, VOICE_ENGINES, VOICE_EFFECT };
enum { VOICE_VOLUME = 0xf0, VOICE_VIBRATO = 0x08, VOICE_WAVE = 0x07, VOICE_NOISE = 6 };
enum { VOICE_PITCHES = 72 };
extern uint8_t voice_tone[], voice_pitch[], sound_ticks;
extern uint8_t voices_changed; /* set by the player, and cleared by the port */
void sound_start(void);

#endif
