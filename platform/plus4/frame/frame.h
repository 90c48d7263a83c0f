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
 * A head that is N dots short of its cell. Going east, its front is glyph N of heads_across and
 * its back glyph N + 8; the same for west follows. heads_along has the heads that go north and
 * south between blank lines, so that eight lines from any place are one of their halves.
 */
enum { HEADS_WEST_AT = 16 * TED_GLYPH_SIZE, HEADS_BACK_AT = 8 * TED_GLYPH_SIZE };
enum { HEADS_NORTH_AT = TED_GLYPH_SIZE, HEADS_SOUTH_AT = 3 * TED_GLYPH_SIZE };
extern uint8_t heads_across[2 * HEADS_WEST_AT], heads_along[5 * TED_GLYPH_SIZE];

/* The TED's tone for each note from A2 up, below which it cannot go. */
enum { CHIP_OCTAVE = 12, CHIP_NOTES = VOICE_PITCHES - CHIP_OCTAVE };
extern uint8_t chip_tone_low[CHIP_NOTES], chip_tone_high[CHIP_NOTES];

#endif
