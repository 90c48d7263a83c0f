;; POKEY, which has one shape of wave and dividers too short to play in tune without care.
;;
;; Channels 3 and 4 are joined and run from the CPU's clock, so the lead and the effects are exact.
;; The other two divide 64 kHz by a byte. That reaches down to B2 as a pure tone; below it they
;; play the 4-bit polynomial, a buzz that repeats every 15 beats.

        .include "sound.inc"

AUDF1           = $D200         ; these two repeat for each channel
AUDC1           = $D201
AUDF3           = $D204
AUDF4           = $D206
AUDCTL          = $D208
SKCTL           = $D20F

CHANNEL_1       = 0
CHANNEL_2       = 2
JOINED          = 6             ; channel 4 sounds for the pair

FAST_3_JOINED_4 = $28
RUNNING         = $03           ; out of reset and of two-tone mode, with the keyboard scanned
NOISE           = $80
PURE            = $A0
BUZZ            = $C0

NTSC_CLOCK      = 1789773
PAL_CLOCK       = 1773447
SLOW            = 28            ; CPU cycles in a beat of the 64 kHz clock
LOWEST_PURE     = 14            ; B2

;; Dividing by a multiple of 3 leaves a buzz of 5 beats, so three times that divider gives the
;; pitch. A multiple of 5 may leave no wave at all, and gives way to its nearer neighbour.
.macro buzz_divider pitch, clock
        find_period pitch, clock * 64 / (SLOW * 15) ; in 64ths
        DIVIDER .set (PERIOD + 32) / 64
        .if     DIVIDER .mod 5 = 0
        .if     PERIOD < DIVIDER * 64
        DIVIDER .set DIVIDER - 1
        .else
        DIVIDER .set DIVIDER + 1
        .endif
        .endif
        .if     DIVIDER .mod 3 = 0
        DIVIDER .set DIVIDER * 3
        .endif
        .byte   DIVIDER - 1
.endmacro

.macro short_dividers clock
        .repeat PITCHES, pitch
        .if     pitch < LOWEST_PURE
        buzz_divider pitch, clock
        .else
        find_period pitch, clock / (SLOW * 2)
        .byte   .min(PERIOD, 256) - 1
        .endif
        .endrepeat
.endmacro

        .rodata
long_low:       period_bytes NTSC_CLOCK / 2, 7, 0
                period_bytes PAL_CLOCK / 2, 7, 0
long_high:      period_bytes NTSC_CLOCK / 2, 7, 8
                period_bytes PAL_CLOCK / 2, 7, 8
short:          short_dividers NTSC_CLOCK
                short_dividers PAL_CLOCK
short_noise:    .repeat NOISE_PITCHES, entry
                find_noise_period entry, NTSC_CLOCK / SLOW
                .byte PERIOD - 1
                .endrepeat
vibrato_low:    vibrato_bytes 7, .lobytes
vibrato_high:   vibrato_bytes 7, .hibytes

partners:       .byte EFFECT, ENGINES, DRUMS, BASS, CHORDS, LEAD
channels:       .byte JOINED, CHANNEL_1, CHANNEL_2, CHANNEL_2, CHANNEL_1, JOINED

        .zeropage
tone:           .res 1
control:        .res 1
high:           .res 1

        .code

.proc chip_reset
        lda     #0
        ldx     #AUDCTL - AUDF1 - 1
clear:  sta     AUDF1,x
        dex
        bpl     clear
        lda     #FAST_3_JOINED_4
        sta     AUDCTL
        lda     #RUNNING
        sta     SKCTL
        rts
.endproc

.proc chip_voice
        pick_uncovered partners
        ldy     channels,x
        lda     voice_tone,x
        beq     silence
        sta     tone
        lsr
        lsr
        lsr
        lsr
        ora     #NOISE
        sta     control
        lda     tone
        and     #TONE_WAVE
        cmp     #WAVE_NOISE
        lda     voice_pitch,x
        bcs     play_noise
        adc     sound_region
        cpy     #JOINED
        beq     play_joined
        pha
        lda     voice_pitch,x
        cmp     #LOWEST_PURE
        pla
        tax
        lda     short,x
        sta     AUDF1,y
        lda     #PURE
        bcs     :+
        lda     #BUZZ
:       ora     control
silence:
        sta     AUDC1,y
        rts
.endproc

;; in: A = index of the period; tone; control
.proc play_joined
        tax
        lda     tone
        and     #TONE_VIBRATO
        beq     :+              ; the vibrato's first offset is 0
        lda     sound_ticks
        and     #VIBRATO_TICKS - 1
:       tay
        lda     long_low,x
        clc
        adc     vibrato_low,y
        sta     AUDF3
        lda     long_high,x
        adc     vibrato_high,y
        sta     AUDF4
        lda     #PURE
        ora     control
        sta     AUDC1 + JOINED
        rts
.endproc

;; in: A = pitch; Y = channel; control
.proc play_noise
        cpy     #JOINED
        beq     joined
        lsr
        lsr
        tax
        lda     short_noise,x
        sta     AUDF1,y
        jmp     sound
joined: tax                     ; three octaves above the pure tone
        lda     long_high,x
        sta     high
        lda     long_low,x
        .repeat 3
        lsr     high
        ror
        .endrepeat
        sta     AUDF3
        lda     high
        sta     AUDF4
sound:  lda     control
        sta     AUDC1,y
        rts
.endproc
