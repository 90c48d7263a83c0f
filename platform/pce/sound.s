;; The HuC6280's sound generator: a channel for every voice, each with a wave of 32 samples.

        .include "sound.inc"

PSG_SELECT      = $0800
PSG_MAIN_VOLUME = $0801
PSG_PERIOD      = $0802
PSG_CONTROL     = $0804
PSG_BALANCE     = $0805
PSG_SAMPLE      = $0806
PSG_NOISE       = $0807
PSG_LFO         = $0809

PLAYING         = $80
DIRECT          = $40           ; setting and clearing it rewinds the wave's memory
NOISE_ON        = $80
SAMPLES         = 32
CLOCK           = 3579545

        .rodata
period_low:     period_bytes CLOCK / SAMPLES, 0, 0
period_high:    period_bytes CLOCK / SAMPLES, 0, 8
vibrato_low:    vibrato_bytes 1, .lobytes
vibrato_high:   vibrato_bytes 1, .hibytes
noise_rates:    .repeat NOISE_PITCHES, entry
                find_noise_period entry, CLOCK / 64
                .byte NOISE_ON | (31 - .min(PERIOD, 31))
                .endrepeat

;; The chip's volume is in steps of 1.5 dB.
volumes:        .byte 0, 15, 19, 22, 23, 25, 26, 27, 27, 28, 29, 29, 30, 30, 31, 31

;; Only the last two channels make noise. The chords stand a little to the left.
channels:       .byte 0, 1, 2, 4, 3, 5
balances:       .byte $FF, $FE, $FF, $FF, $FF, $FF

waves:
        ;; thin: a reed, with a ring after its pulse
        .byte   20, 31, 31, 29, 14,  3,  6, 14, 17, 13,  9, 10, 13, 14, 12, 11
        .byte   11, 12, 12, 12, 11, 11, 11, 11, 11, 10, 10,  9,  8,  6,  4,  6
        ;; pulse: brass, a sloping pulse of three eighths
        .byte   18, 29, 31, 31, 30, 29, 28, 28, 27, 27, 26, 22, 10,  2,  0,  1
        .byte    2,  3,  4,  5,  5,  6,  6,  7,  7,  7,  8,  8,  8,  8,  8,  9
        ;; square: with rounded shoulders
        .byte   20, 28, 31, 31, 30, 29, 29, 29, 29, 29, 29, 30, 31, 31, 28, 20
        .byte   11,  3,  0,  0,  1,  2,  2,  2,  2,  2,  2,  1,  0,  0,  3, 11
        ;; saw: with a resonant crest
        .byte   16, 31, 30, 24, 27, 28, 24, 23, 24, 22, 21, 20, 19, 18, 17, 16
        .byte   15, 14, 13, 12, 11, 10,  9,  8,  7,  6,  5,  4,  3,  2,  0,  0
        ;; triangle: nearly a sine
        .byte   17, 20, 23, 25, 27, 29, 30, 31, 31, 30, 29, 27, 25, 23, 20, 17
        .byte   14, 11,  8,  6,  4,  2,  1,  0,  0,  1,  2,  4,  6,  8, 11, 14

        .bss
loaded_wave:    .res VOICES

        .code

.proc chip_reset
        ldx     #VOICES - 1
next:   lda     channels,x
        sta     PSG_SELECT
        lda     balances,x
        sta     PSG_BALANCE
        lda     #0
        sta     PSG_CONTROL
        sta     PSG_NOISE
        sta     loaded_wave,x
        dex
        bpl     next
        sta     PSG_LFO
        stx     PSG_MAIN_VOLUME
        rts
.endproc

.proc chip_voice
        lda     channels,x
        sta     PSG_SELECT
        lda     voice_tone,x
        and     #TONE_WAVE
        beq     volume
        cmp     #WAVE_NOISE
        beq     noise
        cmp     loaded_wave,x
        beq     :+
        jsr     load_wave
:       jsr     set_period
        lda     #0
        beq     set_noise
noise:  lda     voice_pitch,x
        lsr
        lsr
        tay
        lda     noise_rates,y
set_noise:
        sta     PSG_NOISE

volume: lda     voice_tone,x
        lsr
        lsr
        lsr
        lsr
        tay
        lda     volumes,y
        ora     #PLAYING        ; even in silence, as switching a channel off clicks
        sta     PSG_CONTROL
        rts
.endproc

;; in: X = voice    keeps: X
.proc set_period
        txa
        pha
        ldy     voice_pitch,x
        lda     voice_tone,x
        and     #TONE_VIBRATO
        beq     :+              ; the vibrato's first offset is 0
        lda     sound_ticks
        and     #VIBRATO_TICKS - 1
:       tax
        lda     period_low,y
        clc
        adc     vibrato_low,x
        sta     PSG_PERIOD
        lda     period_high,y
        adc     vibrato_high,x
        sta     PSG_PERIOD + 1
        pla
        tax
        rts
.endproc

;; in: A = wave; X = voice    keeps: X
.proc load_wave
        sta     loaded_wave,x
        .repeat 5
        asl
        .endrepeat
        tay
        lda     #DIRECT
        sta     PSG_CONTROL
        lda     #0
        sta     PSG_CONTROL
next:   lda     waves - SAMPLES,y
        sta     PSG_SAMPLE
        iny
        tya
        and     #SAMPLES - 1
        bne     next
        rts
.endproc
