;; A chip for sim65, which keeps what it is told, and the player's entry points for C.

        .include "seam.inc"
        .include "sound.inc"

        .export _heard_tone, _heard_pitch
        .export _sound_start := sound_start, _sound_frame := sound_frame
        .export _sound_ticks := sound_ticks, _frame_rate := frame_rate

        .bss
frame_rate:     .res 1
_heard_tone:    .res VOICES
_heard_pitch:   .res VOICES

        .code

.proc chip_reset
        lda     #0
        ldx     #VOICES - 1
clear:  sta     _heard_tone,x
        sta     _heard_pitch,x
        dex
        bpl     clear
        rts
.endproc

.proc chip_voice
        lda     voice_tone,x
        sta     _heard_tone,x
        beq     :+
        lda     voice_pitch,x
:       sta     _heard_pitch,x
        rts
.endproc
