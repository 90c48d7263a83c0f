;; The SID. It uses neither the filter nor the master volume, so a 6581 and an 8580 sound alike.
;;
;; The player shapes every envelope. Attack, decay and release stay at their fastest, which also
;; keeps clear of the envelope counter's delay bug, and the sustain level is the volume.

        .include "sound.inc"
        .export chip_tune_to_pal

SID             = $D400
SID_FREQUENCY   = SID + 0
SID_WIDTH       = SID + 2
SID_CONTROL     = SID + 4
SID_SUSTAIN     = SID + 6
SID_VOLUME      = SID + 24
CHANNEL_SIZE    = 7
GATE            = $01
SWEPT           = 0             ; in place of a width
SWEEP_STEPS     = 16

NTSC_CLOCK      = 1022727
PAL_CLOCK       = 985248

.macro frequency_bytes clock, shift
        .repeat PITCHES, pitch
        find_frequency pitch
        .byte   <((((((SIXTEENTHS << 15) / (clock / 32)) * 2 >> OCTAVES) + 1) / 2) >> shift)
        .endrepeat
.endmacro

        .segment "STARTUP"

pal:    frequency_bytes PAL_CLOCK, 0
        frequency_bytes PAL_CLOCK, 8

.proc chip_tune_to_pal
        ldx     #2 * PITCHES
next:   lda     pal - 1,x
        sta     frequency_low - 1,x
        dex
        bne     next
        rts
.endproc

        .data
frequency_low:  frequency_bytes NTSC_CLOCK, 0
frequency_high: frequency_bytes NTSC_CLOCK, 8

        .segment "PORT_DATA"
vibrato_low:    vibrato_bytes 64, .lobytes
vibrato_high:   vibrato_bytes 64, .hibytes

partners:       .byte EFFECT, ENGINES, DRUMS, BASS, CHORDS, LEAD
channels:       .byte 0, CHANNEL_SIZE, 2 * CHANNEL_SIZE, 2 * CHANNEL_SIZE, CHANNEL_SIZE, 0

;;                    thin pulse square saw triangle noise
wave_control:   .byte $40, $40, $40, $20, $10, $80
wave_width:     .byte $02, SWEPT, $08
width_sweep:    .byte 3, 3, 4, 4, 5, 5, 6, 7, 7, 7, 6, 6, 5, 5, 4, 3

        .zeropage
tone:           .res 1

        .bss
louder_from:    .res 2 * CHANNEL_SIZE + 1 ; at each channel's offset: just above its volume

        .code

.proc chip_reset
        lda     #0
        ldx     #SID_VOLUME - SID - 1
clear:  sta     SID,x
        dex
        bpl     clear
        sta     louder_from
        sta     louder_from + CHANNEL_SIZE
        sta     louder_from + 2 * CHANNEL_SIZE
        lda     #15
        sta     SID_VOLUME
        rts
.endproc

.proc chip_voice
        pick_uncovered partners
        ldy     channels,x
        lda     voice_tone,x
        beq     silence
        sta     tone
        lda     voice_pitch,x
        clc
        tax
        lda     tone
        and     #TONE_VIBRATO
        bne     vibrato
        lda     frequency_low,x
        sta     SID_FREQUENCY,y
        lda     frequency_high,x
tuned:  sta     SID_FREQUENCY + 1,y

        lda     tone
        and     #TONE_WAVE
        tax
        cpx     #WAVE_SAW
        bcs     volume
        lda     wave_width - 1,x
        bne     :+
        lda     sound_ticks     ; the pulse sweeps from 3/16 to 7/16 and back
        lsr
        lsr
        lsr
        and     #SWEEP_STEPS - 1
        tax
        lda     width_sweep,x
        ldx     #WAVE_PULSE
:       sta     SID_WIDTH + 1,y

        ;; An envelope can sink to a new sustain level, but it rises only through a new attack.
volume: lda     tone
        and     #TONE_VOLUME
        sta     SID_SUSTAIN,y
        cmp     louder_from,y
        ora     #1
        sta     louder_from,y
        lda     wave_control - 1,x
        bcc     :+
        sta     SID_CONTROL,y
:       ora     #GATE
        sta     SID_CONTROL,y
        rts

silence:
        sta     SID_SUSTAIN,y
        sta     louder_from,y
        rts

vibrato:
        lda     sound_ticks
        and     #VIBRATO_TICKS - 1
        tay
        lda     frequency_low,x
        adc     vibrato_low,y   ; the carry is clear
        sta     SID_FREQUENCY
        lda     frequency_high,x
        adc     vibrato_high,y
        ldy     #0              ; the lead's channel
        beq     tuned
.endproc
