;; What the frame interrupt moves by itself: gliders and their flames, a crash's jolt and a win's cheer.

        .include "video.inc"

JOLT_FRAMES     = 10
CHEER_FRAMES    = 48

        .zeropage
jolt_frames:    .res 1          ; left
jolt_drop:      .res 1          ; lines
jolt_change:    .res 1
cheer_frames:   .res 1          ; left
cheer_colour:   .res 1
scenery_colour: .res 1          ; HUE_BLUE's, on this screen

        .rodata
;; How far the picture drops, by the frames left. It never rises, which would scroll past line 239.
jolt_lines:     .byte 0, 0, 1, 0, 2, 0, 3, 1, 4, 1, 5

;; The scenery pulses in the winner's hue: a colour's high digit is its brightness.
cheer_shades:   .byte $10, $20, $30, $30, $20, $10, $10, $20, $30, $30, $30, $20
seat_hues:      .lobytes ORANGE & $0f, CYAN & $0f, GREEN & $0f, VIOLET & $0f

        .code

.proc cheer
        dec     cheer_frames
        lda     cheer_frames
        beq     over
        lsr     a
        lsr     a
        tax
        lda     cheer_shades,x
        ora     cheer_colour
        bne     paint
over:   lda     scenery_colour
paint:  ldx     #SLOTS - 1
        stx     ppu_colours_changed
slot:   ldy     _slot_hues,x
        cpy     #HUE_BLUE
        bne     other
        sta     ppu_colours,x
other:  dex
        bne     slot
        rts
.endproc

;; Prepares the next frame.
.proc animate
        lda     cheer_frames
        beq     glide
        jsr     cheer
glide:  bit     sprites_state
        bmi     flames
        jsr     gliders_frame
flames: lda     frame_count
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
        lda     _ppu_scroll_y
        sec
        sbc     jolt_lines,x
        sta     scroll_now
        lda     jolt_lines,x
        tay
        sec
        sbc     jolt_drop
        sta     jolt_change
        sty     jolt_drop
        ldx     #0
sprite: clc
        lda     oam + Sprite::top,x
        adc     jolt_change
        sta     oam + Sprite::top,x
        .repeat .sizeof(Sprite)
        inx
        .endrepeat
        bne     sprite
done:   rts
.endproc

.proc _video_jolt
        lda     #JOLT_FRAMES
        sta     jolt_frames
        rts
.endproc

.proc _video_cheer
        tax
        lda     seat_hues,x
        sta     cheer_colour
        lda     #CHEER_FRAMES
        sta     cheer_frames
        rts
.endproc
