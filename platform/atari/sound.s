;; POKEY, which has one shape of wave and dividers too short to play in tune without care.
;;
;; Channels 3 and 4 are joined and run from the CPU's clock, so the lead and the effects are exact.
;; The other two divide 64 kHz by a byte. That reaches down to B2 as a pure tone; below it they
;; play the 4-bit polynomial, a buzz that repeats every 15 beats.

        .include "sound.inc"
        .export sound_to_pal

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
OCTAVE          = 12
JOINED_EXTRA    = 7             ; the beats that the pair takes beyond its divider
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

;; One byte of the joined pair's periods. Those of the higher octaves come by halving.
.macro first_octave clock, part
        .repeat OCTAVE, pitch
        find_period pitch, clock / 2
        part    PERIOD
        .endrepeat
.endmacro

;; The vibrato's offsets, less what the pair adds.
.macro less_extra b0, b1, b2, b3, b4, b5, b6, b7
        .ifnblank b0
        .byte   <(((b0) - JOINED_EXTRA) >> SHIFT)
        less_extra b1, b2, b3, b4, b5, b6, b7
        .endif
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

        .segment "TABLES"
long_low:       first_octave NTSC_CLOCK, .lobytes
long_high:      first_octave NTSC_CLOCK, .hibytes
short:          short_dividers NTSC_CLOCK
short_noise:    .repeat NOISE_PITCHES, entry
                find_noise_period entry, NTSC_CLOCK / SLOW
                .byte PERIOD - 1
                .endrepeat
SHIFT           .set 0
vibrato_low:    vibrato_bytes 7, less_extra
SHIFT           .set 8
vibrato_high:   vibrato_bytes 7, less_extra

partners:       .byte EFFECT, ENGINES, DRUMS, BASS, CHORDS, LEAD
channels:       .byte JOINED, CHANNEL_1, CHANNEL_2, CHANNEL_2, CHANNEL_1, JOINED

        .zeropage
tone:           .res 1
control:        .res 1
high:           .res 1

        .segment "ONCE"

.proc sound_to_pal
        ldx     #2 * OCTAVE + PITCHES
copy:   lda     pal_dividers - 1,x
        sta     long_low - 1,x
        dex
        bne     copy
        rts
.endproc

pal_dividers:
        first_octave PAL_CLOCK, .lobytes
        first_octave PAL_CLOCK, .hibytes
        short_dividers PAL_CLOCK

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
        cpy     #JOINED
        beq     play_joined
        cmp     #LOWEST_PURE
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

;; in: A = pitch; tone; control
.proc play_joined
        tax
        lda     #PURE
        ora     control
        sta     control
        lda     tone
        and     #TONE_VIBRATO
        beq     :+              ; the vibrato's first offset is 0
        lda     sound_ticks
        and     #VIBRATO_TICKS - 1
:       tay
        txa
.endproc

;; in: A = pitch; Y = the vibrato's step; control
.proc set_joined
        sty     tone
        ldx     #0
octave: cmp     #OCTAVE
        bcc     found
        sbc     #OCTAVE
        inx
        bne     octave
found:  tay
        lda     long_high,y
        sta     high
        lda     long_low,y
        dex
        bmi     set
halve:  lsr     high
        ror
        dex
        bpl     halve
set:    ldy     tone
        adc     vibrato_low,y   ; and the carry, which rounds
        sta     AUDF3
        lda     high
        adc     vibrato_high,y
        sta     AUDF4
        lda     control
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
        lda     control
        sta     AUDC1,y
        rts
joined: adc     #3 * OCTAVE - 1 ; and the carry
        ldy     #0
        beq     set_joined
.endproc
