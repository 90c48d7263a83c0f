;; The gliders of src/gliders.h. The players are the sheet's, so these are glyphs, redrawn as they move.

        .include "gliders/glide.inc"

        .zeropage
seat:           .res 1

        .bss
shown_short:    .res GLIDERS    ; the pixels that each was short of its cell, as last drawn
short_mask:     .res GLIDERS    ; the bits of that which can be seen, or 0 if it is not drawn
has_heads:      .res 1
has_tails:      .res 1          ; at any time in this scene

        .segment "BANKED"
visible_bits:   .byte $ff, $fe, $ff, $fe        ; by heading

;; For set_scene.
.proc gliders_begin
        jsr     gliders_hide
        sta     cheer_frames
        sta     has_tails
        jmp     slots_begin
.endproc

;; video_glide(). A burst lasts until it would be sparks, and the top of a duel has no cells for one.
;; in: A = frames
.proc start_glide
        pha
        ldx     #GLIDER_SEATS - 1
        lda     #0
        sta     has_heads
next:   lda     #NOT_SHOWN
        sta     shown_short,x
        sta     shown_short + GLIDER_SEATS,x
        lda     _glider_glide,x
        beq     head
        inc     has_heads
        lda     #0
        ldy     _glider_y,x
        bmi     head
        ldy     _glider_tile,x
        cpy     #TILE_SPARKS
        bcs     head
        ldy     _glider_heading,x
        lda     visible_bits,y
head:   sta     short_mask,x
        lda     _glider_glide + GLIDER_SEATS,x
        beq     tail
        lda     #0
        ldy     _glider_tile + GLIDER_SEATS,x
        cpy     #TILE_BURNT
        bcc     tail            ; a boost's wall
        sty     has_tails
        ldy     _glider_heading + GLIDER_SEATS,x
        lda     visible_bits,y
tail:   sta     short_mask + GLIDER_SEATS,x
        dex
        bpl     next

        bit     video_dark
        bmi     start
        jsr     _video_show     ; first, so that no head moves before its wall is there
start:  pla
        jmp     gliders_start
.endproc

;; For the frame interrupt, after the queue's tiles.
.proc gliders_frame
        lda     glide_frames
        beq     done
        bit     video_dark
        bmi     done
        jsr     gliders_advance
        bcc     done
        lda     has_heads
        beq     rest
        lda     has_tails
        beq     heads
        jsr     tails_frame
heads:  lda     scene
        cmp     #SCENE_DUEL
        beq     duel
        jmp     heads_frame
duel:   jsr     heads_frame
        jmp     slots_copy_to_duel

rest:   jsr     gliders_lift
        lda     has_tails
        jmp     slots_give_back
done:   rts
.endproc
