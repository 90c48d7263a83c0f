;; What the player (seam/sound.s) and a machine's chip driver (its sound.s) know of each other.

        .include "constants.inc"

;; A tune has the first four voices. On a chip with three channels, each of the last three covers
;; one of the first three while it sounds: the numbers of such a pair add up to EFFECT.
.enum
        LEAD
        CHORDS
        BASS
        DRUMS
        ENGINES
        EFFECT
        VOICES
.endenum

;; A tone is a volume, linear, in the high four bits, and these. Zero means that the voice is idle.
TONE_VOLUME     = $F0
TONE_VIBRATO    = $08           ; only on the lead
TONE_WAVE       = $07

.enum
        WAVE_NONE
        WAVE_THIN
        WAVE_PULSE
        WAVE_SQUARE
        WAVE_SAW
        WAVE_TRIANGLE
        WAVE_NOISE              ; only on the drums and the effect
.endenum

PITCHES         = 72            ; semitones, from A1 at 55 Hz
NOISE_PITCHES   = PITCHES / 4   ; chips with few rates of noise share one among four pitches
VIBRATO_TICKS   = 8

        .global sound_start, sound_frame

        .global voice_tone, voice_pitch ; a byte a voice
        .global sound_ticks             ; counts at 50 Hz
        .global sound_region            ; 0 at 60 Hz and PITCHES at 50 Hz: an offset into tables

;; Sets the chip up, silent.
        .global chip_reset

;; Makes the chip follow a voice whose tone or pitch has changed.
;; in: X = voice
        .global chip_voice

;; For a chip with three channels: finds which voice of X's pair is heard, or returns from the
;; caller if the change is covered.
;; in: X = voice    out: X = voice
.macro pick_uncovered partners
        .local  covering, picked
        cpx     #DRUMS
        bcs     covering
        ldy     partners,x
        lda     voice_tone,y
        beq     picked
        rts
covering:
        lda     voice_tone,x
        bne     picked
        lda     partners,x
        tax
picked:
.endmacro

;; Sets SIXTEENTHS and OCTAVES: the pitch is that many octaves below SIXTEENTHS / 16 Hz.
.macro find_frequency pitch
        SIXTEENTHS .set 1760 * 16
        .repeat (pitch) .mod 12
        SIXTEENTHS .set (SIXTEENTHS * 1069 + 504) / 1009 ; the twelfth root of two
        .endrepeat
        OCTAVES .set 5 - (pitch) / 12
.endmacro

;; Sets PERIOD to the nearest number of a clock's beats in one cycle of a pitch.
.macro find_period pitch, clock
        find_frequency pitch
        PERIOD .set ((((clock) * 16) << OCTAVES) + SIXTEENTHS / 2) / SIXTEENTHS
.endmacro

;; Likewise for an entry of a table of noise, which changes level 16 times in a cycle of its pitch.
.macro find_noise_period entry, clock
        find_period (entry) * 4 + 2, (clock) / 16
.endmacro

;; One byte of every pitch's period, for a counter that takes `extra` beats more than it is given.
.macro period_bytes clock, extra, shift
        .repeat PITCHES, pitch
        find_period pitch, clock
        .byte   <((PERIOD - (extra)) >> (shift))
        .endrepeat
.endmacro

;; One byte of each of the VIBRATO_TICKS signed offsets of a vibrato.
.macro vibrato_bytes unit, part
        part    0, unit, 2 * unit, unit, 0, -unit, -2 * unit, -unit
.endmacro
