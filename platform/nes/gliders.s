;; src/gliders.h: the first eight sprites, and a flame behind each head.
;;
;; Sprites go to the PPU at the start of a blank, so each frame's places are ready a frame before:
;; video_show() works out a glide's first, and the frame interrupt the rest.

        .include "video.inc"

TOP_MARGIN      = 23            ; of row 0 in an arena, for the PPU, which shows a sprite a line late
NO_LIMIT        = $ff

        .zeropage
glide_stage:    .res 1
flame_limit:    .res SEATS      ; how far short of its head's cell a flame may be
short:          .res 1

        .rodata
sprite_offsets:
        .repeat GLIDERS, glider
        .byte   glider * .sizeof(Sprite)
        .endrepeat

        .code

.proc _video_glide
        ldx     #GLIDE_PLANNED
        stx     glide_stage
        jmp     gliders_start
.endproc

;; Puts a sprite `short` pixels before a glider's cell.
;; in: X = glider, Y = the sprite's offset in oam    keeps: X, Y
.proc place_sprite
        lda     _glider_heading,x
        beq     up
        cmp     #SOUTH
        beq     down
        lda     _glider_x,x
        bcc     right
        asl     a
        asl     a
        asl     a
        adc     short
        jmp     across
right:  asl     a
        asl     a
        asl     a
        sec
        sbc     short
across: sta     oam + Sprite::left,y
        lda     #TOP_MARGIN
        bne     row

down:   lda     #TOP_MARGIN
        sbc     short
        bcs     along
up:     lda     #TOP_MARGIN
        clc
        adc     short
along:  pha
        lda     _glider_x,x
        asl     a
        asl     a
        asl     a
        sta     oam + Sprite::left,y
        pla
row:    sta     short
        lda     _glider_y,x
        asl     a
        asl     a
        asl     a
        clc
        adc     short
        clc
        adc     jolt_drop
        sta     oam + Sprite::top,y
        rts
.endproc

;; Moves the gliders on by a frame.
.proc advance
        jsr     gliders_advance
        bcc     done
        ldx     #GLIDERS - 1
next:   ldy     _glider_glide,x
        beq     onward
        lda     glide_short,y
        sta     short
        ldy     sprite_offsets,x
        jsr     place_sprite

        cpx     #SEATS
        bcs     onward
        lda     flame_limit,x
        beq     onward
        ldy     _glider_glide,x
        lda     glide_short,y
        adc     #8
        cmp     flame_limit,x
        bcc     behind
        lda     flame_limit,x
behind: sta     short
        lda     sprite_offsets,x
        ora     #FIRST_FLAME * .sizeof(Sprite)
        tay
        jsr     place_sprite
onward: dex
        bpl     next
done:   rts
.endproc

;; For the frame interrupt, once it has sent the sprites.
.proc gliders_frame
        lda     glide_frames
        beq     advance::done
        lda     glide_stage
        bmi     advance::done
        .assert GLIDE_PLANNED & $80, error
        lda     #GLIDE_SHOWN
        sta     glide_stage
        jmp     advance
.endproc

        .segment "VIDEO_DATA"
;; By glide: how far back a flame may be after a turn, when the cell behind that is not its rider's.
turn_limits:    .byte 0, 0, 0, 8, 8, 8, 16
        .assert * - turn_limits = GLIDES && GLIDE_FIRST_HALF = 3, error

        .segment "VIDEO_CODE"

;; in: X = seat, whose flame_limit is 0 if it has turned    keeps: X
.proc light_flame
        ldy     _glider_glide,x
        lda     turn_limits,y
        beq     limit
        ldy     flame_limit,x
        beq     limit
        lda     #NO_LIMIT
limit:  sta     flame_limit,x
        tay
        beq     put_out
        ldy     sprite_offsets,x
        lda     _glider_heading,x
        asl     a
        adc     #PATTERN_FLAMES
        sta     oam + FIRST_FLAME * .sizeof(Sprite) + Sprite::pattern,y
        txa
        sta     oam + FIRST_FLAME * .sizeof(Sprite) + Sprite::palette,y
        rts

put_out:
        ldy     sprite_offsets,x
        lda     #HIDDEN
        sta     oam + FIRST_FLAME * .sizeof(Sprite) + Sprite::top,y
        rts
.endproc

;; For ppu_show(): gives a glide that is planned its patterns and its first places.
.proc gliders_show
        glider = block_hues
        bit     glide_stage
        bpl     done
        ldx     #GLIDERS - 1
next:   lda     _glider_glide,x
        bne     shown
        ldy     sprite_offsets,x
        lda     #HIDDEN
        sta     oam + Sprite::top,y
        bne     flame

shown:  stx     glider
        lda     _glider_tile,x
        sta     block_tiles
        ldx     #0
        lda     #SLOT_AS_DRAWN
        jsr     pattern_of
        ldx     glider
        ldy     sprite_offsets,x
        pha
        txa
        and     #SEATS - 1
        sta     oam + Sprite::palette,y
        pla
        cmp     oam + Sprite::pattern,y
        beq     flame
        sta     oam + Sprite::pattern,y
        cpx     #SEATS
        bcs     onward
        lda     #0
        sta     flame_limit,x

flame:  cpx     #SEATS
        bcs     onward
        jsr     light_flame
onward: dex
        bpl     next
        jsr     advance
        lda     #GLIDE_PLACED
        sta     glide_stage
done:   rts
.endproc
