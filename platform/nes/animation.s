;; What the frame interrupt moves by itself: the engines' flames, and the jolt of a crash.

        .include "video.inc"

JOLT_FRAMES     = 10

        .bss
jolt_frames:    .res 1          ; left
drop:           .res 1          ; lines

        .rodata
;; How far the picture drops, by the frames left. It never rises, which would scroll past line 239.
jolt_lines:     .byte 0, 0, 1, 0, 2, 0, 3, 1, 4, 1, 5

        .code

;; Prepares the next frame's flames and jolt.
.proc animate
        lda     frame_count
        lsr     a
        bcs     shake
        .repeat ::SEATS, flame
        lda     oam + (FIRST_FLAME + flame) * .sizeof(Sprite) + Sprite::pattern
        eor     #1
        sta     oam + (FIRST_FLAME + flame) * .sizeof(Sprite) + Sprite::pattern
        .endrepeat

shake:  ldx     jolt_frames
        beq     done
        dec     jolt_frames
        lda     jolt_lines,x
        sta     drop
        lda     _ppu_scroll_y
        sec
        sbc     drop
        sta     scroll_now
        ldx     #0
        ldy     #0
sprite: lda     resting_tops,y
        clc
        adc     drop
        sta     oam,x
        iny
        txa
        adc     #4
        tax
        bne     sprite
done:   rts
.endproc

.proc _video_jolt
        lda     #JOLT_FRAMES
        sta     jolt_frames
        rts
.endproc
