;; The APU. It plays no samples, whose fetches would corrupt the reading of the pads.
;;
;; The lead and the chords have the pulse channels, and the bass has the triangle, which is either
;; on or off. Noise has a channel of its own, so it covers no other voice.

        .include "sound.inc"

        .importzp pal_processor

APU_CONTROL     = $4000         ; these four repeat for each channel
APU_SWEEP       = $4001
APU_PERIOD_LOW  = $4002
APU_PERIOD_HIGH = $4003
APU_ENABLE      = $4015
APU_FRAMES      = $4017

PULSE_1         = 0
PULSE_2         = 4
TRIANGLE        = 8
NOISE           = 12

STEADY          = $30           ; no length counter and no envelope
NO_SWEEP        = $08           ; a sweep that is off still mutes low notes, unless it points down
TRIANGLE_OFF    = $80
TRIANGLE_ON     = $FF
NO_FRAME_IRQ    = $40

NTSC_CLOCK      = 1789773
PAL_CLOCK       = 1662607

        .rodata
period_low:     period_bytes NTSC_CLOCK / 16, 1, 0
                period_bytes PAL_CLOCK / 16, 1, 0
period_high:    period_bytes NTSC_CLOCK / 16, 1, 8
                period_bytes PAL_CLOCK / 16, 1, 8
vibrato:        vibrato_bytes 1, .lobytes

;; The nearest of the chip's sixteen rates, which are much the same in both regions.
noise_rates:    .byte 14, 14, 13, 13, 12, 11, 11, 10, 9, 9, 8, 7, 6, 5, 4, 4, 3, 2
        .assert * - noise_rates = NOISE_PITCHES, error

covered:        .byte LEAD, CHORDS, BASS, BASS, CHORDS, LEAD
covering:       .byte EFFECT, ENGINES, DRUMS, DRUMS, ENGINES, EFFECT
channels:       .byte PULSE_1, PULSE_2, TRIANGLE, TRIANGLE, PULSE_2, PULSE_1

;;                    none thin pulse square saw triangle
wave_duty:      .byte $00, $00, $40, $80, $40, $80

        .zeropage
tone:           .res 1
low:            .res 1

        .bss
written_high:   .res PULSE_2 + 1 ; at each pulse channel's offset
region:         .res 1          ; not sound_region: a Dendy has 50 Hz and nearly NTSC's clock

        .code

.proc chip_reset
        lda     pal_processor
        beq     :+
        lda     #PITCHES
:       sta     region
        lda     #$0F
        sta     APU_ENABLE
        lda     #NO_FRAME_IRQ
        sta     APU_FRAMES
        lda     #STEADY
        sta     APU_CONTROL + PULSE_1
        sta     APU_CONTROL + PULSE_2
        sta     APU_CONTROL + NOISE
        lda     #TRIANGLE_OFF
        sta     APU_CONTROL + TRIANGLE
        sta     written_high + PULSE_1  ; as no period is
        sta     written_high + PULSE_2
        lda     #NO_SWEEP
        sta     APU_SWEEP + PULSE_1
        sta     APU_SWEEP + PULSE_2
        sta     APU_PERIOD_HIGH + NOISE ; any write loads the length counter
        rts
.endproc

.proc chip_voice
        cpx     #DRUMS
        bcc     :+
        jsr     play_noise
:       ldy     covering,x
        lda     voice_tone,y
        and     #TONE_WAVE
        beq     uncovered
        cmp     #WAVE_NOISE
        bne     picked
uncovered:
        ldy     covered,x
picked: lda     voice_tone,y
        sta     tone
        lda     voice_pitch,y
        clc
        adc     region
        ldy     channels,x
        tax
        cpy     #TRIANGLE
        beq     play_triangle
        .assert * = play_pulse, error
.endproc

;; in: X = index of the period; Y = channel; tone
.proc play_pulse
        lda     tone
        beq     volume
        lda     period_low,x
        sta     low
        lda     period_high,x
        cmp     written_high,y
        beq     :+
        sta     written_high,y
        sta     APU_PERIOD_HIGH,y       ; restarts the wave with a click, so only when it must
:       lda     tone
        and     #TONE_VIBRATO
        beq     straight
        lda     sound_ticks
        and     #VIBRATO_TICKS - 1
        tax
        lda     low
        eor     #$80                    ; so that V tells of a carry into the high byte
        clc
        adc     vibrato,x
        eor     #$80
        bvc     tuned
straight:
        lda     low
tuned:  sta     APU_PERIOD_LOW,y

volume: lda     tone
        and     #TONE_WAVE
        tax
        lda     tone
        jsr     steady_volume
        ora     wave_duty,x
        sta     APU_CONTROL,y
        rts
.endproc

;; The triangle takes twice as many beats to a cycle as a pulse.
;; in: X = index of the period; tone
.proc play_triangle
        lda     tone
        and     #TONE_VOLUME
        beq     off
        lda     period_high,x
        lsr
        sta     APU_PERIOD_HIGH + TRIANGLE
        lda     period_low,x
        ror
        sta     APU_PERIOD_LOW + TRIANGLE
        lda     #TRIANGLE_ON
off:    ora     #TRIANGLE_OFF
        sta     APU_CONTROL + TRIANGLE
        rts
.endproc

;; Gives the noise channel to the effect, or else to the drums.
;; keeps: X
.proc play_noise
        ldy     #EFFECT
        lda     voice_tone,y
        and     #TONE_WAVE
        cmp     #WAVE_NOISE
        beq     found
        ldy     #DRUMS
        lda     voice_tone + DRUMS
        and     #TONE_WAVE
        cmp     #WAVE_NOISE
        beq     found
        lda     #STEADY
        sta     APU_CONTROL + NOISE
        rts
found:  lda     voice_tone,y
        jsr     steady_volume
        sta     APU_CONTROL + NOISE
        lda     voice_pitch,y
        lsr
        lsr
        tay
        lda     noise_rates,y
        sta     APU_PERIOD_LOW + NOISE
        rts
.endproc

;; in: A = tone    out: A = the low bits of a channel's control    keeps: X, Y
.proc steady_volume
        lsr
        lsr
        lsr
        lsr
        ora     #STEADY
        rts
.endproc
