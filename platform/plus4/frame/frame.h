/*
 * The work of the frame interrupt, in C that compiles to registers alone. `check` holds it to that,
 * since the interrupt may come while cc65's stack and zero page are in use.
 */
#ifndef FRAME_H
#define FRAME_H

#include "seam.h"
#include "ted.h"

void pads_frame(void);
void video_frame(void);
void gliders_frame(void);
void chip_frame(void);
void chip_silence(void);

enum { SCREEN_JOLT_FRAMES = 10, SCREEN_CHEER_FRAMES = 32 };
extern uint8_t screen_jolt, screen_cheer; /* frames left */
extern Colour screen_cheer_hue;
extern Colour screen_surround; /* of the picture, at rest */
extern uint8_t screen_mode;    /* ted.horizontal, at rest */

extern uint8_t gliders_are_fresh; /* from video_glide() until their first frame */

/*
 * The two halves of a head, eight lines from the same place in each. For east and west there is a
 * glyph for each dot that it is short of its cell. North and south lie beside a blank glyph.
 */
enum {
    HEADS_EAST_AT = 0,
    HEADS_WEST_AT = 8 * TED_GLYPH_SIZE,
    HEADS_SOUTH_AT = 16 * TED_GLYPH_SIZE
};
enum { HEADS_NORTH_AT = 19 * TED_GLYPH_SIZE, HEADS_SIZE = 20 * TED_GLYPH_SIZE };
extern uint8_t head_fronts[HEADS_SIZE], head_backs[HEADS_SIZE];

/* The TED's tone for each note from A2 up, below which it cannot go. */
enum { CHIP_OCTAVE = 12, CHIP_NOTES = VOICE_PITCHES - CHIP_OCTAVE };
extern uint8_t chip_tone_low[CHIP_NOTES], chip_tone_high[CHIP_NOTES];

#endif
