;; src/gliders.h: a sprite for each glider, whose shape is a copy of its tile's glyph.
;;
;; A glider moves along one axis, so the first frame of a glide works out a register and a base for
;; it, and each later frame is one addition.

        .include "hardware.inc"
        .include "seam.inc"

BLOCK_SIZE      = 64
BLOCK_WIDTH     = 3
CHEER_FRAMES    = SCREEN_ROWS + 1

        .segment "SPRITES"
blocks: .res    GLIDERS * BLOCK_SIZE
        .assert blocks .mod BLOCK_SIZE = 0, lderror, "a sprite's shape must start a block"

        .zeropage
high_bits:      .res 1          ; VIC_SPRITES_X_HIGH, as it is gathered
shown:          .res 1
large:          .res 1

        .bss
register:       .res GLIDERS    ; of the axis that it moves along, from VIC_SPRITE_X
sign:           .res GLIDERS    ; $ff if it moves towards higher values, or 0
base:           .res GLIDERS    ; its cell's value of that register, less the sign
base_high:      .res GLIDERS    ; what the addition's carry makes the ninth bit of X
shape:          .res GLIDERS    ; the tile that its block holds, or 0
last:           .res 1          ; the highest glider that the scene may show
is_fresh:       .res 1
has_double:     .res 1          ; or else only a change of GLIDE_STEP moves anything
placed_at:      .res 1
dropped:        .res 1          ; the jolt's drop that the sprites have been given
cheer:          .res 1          ; frames left
cheer_colour:   .res 1

        .segment "PORT_DATA"
sign_of_heading: .byte 0, $ff, $ff, 0
jolt_flashes:   .res JOLT_FRAMES - 3, BLACK
                .byte BROWN, RED
burst_colours:  .byte WHITE, YELLOW, PINK, RED

        .code

;; For video_begin().
.proc sprites_begin
        jsr     gliders_hide
        sta     cheer
        sta     sprites_shown
        ldx     #GLIDERS - 1
next:   sta     shape,x
        dex
        bpl     next
        rts
.endproc

.proc _video_glide
        ldx     #1
        stx     is_fresh
        jmp     gliders_start
.endproc

        .data                   ; since it changes its own addresses

;; in: X = glider, A = tile    keeps: X
.proc take_shape
        sta     shape,x
        ldy     #>CHARSET / 8
        sty     glyph+2
        .repeat 3
        asl     a
        rol     glyph+2
        .endrepeat
        sta     glyph+1
        .assert CHARSET & $07ff = 0, error, "the page must survive the shifts"
        txa
        pha
        ora     #<(blocks / BLOCK_SIZE)
        sta     SPRITE_SHAPES,x
        .assert blocks / BLOCK_SIZE .mod GLIDERS = 0, lderror, "the blocks must be aligned as a whole"
        ldy     #0
        sty     block+1
        .repeat 2
        lsr     a
        ror     block+1
        .endrepeat
        sta     block+2
        ldx     #7 * BLOCK_WIDTH
        ldy     #7
glyph:  lda     CHARSET,y
block:  sta     blocks,x
        .repeat ::BLOCK_WIDTH
        dex
        .endrepeat
        dey
        bpl     glyph

        pla
        tax
        ldy     shape,x
        cpy     #TILE_FLASH
        bcc     riders
        cpy     #TILE_EMBERS + 1
        bcs     riders
        lda     burst_colours - TILE_FLASH,y
        bcc     colour
riders: and     #GLIDER_SEATS - 1
        tay
        lda     ink_colour + INK_GLOW,y
colour: sta     VIC_SPRITE_COLOUR,x
        rts
.endproc

        .code

;; Works out where a glider's sprite ends its glide. A burst is twice as large, about the same centre.
;; in: X = glider, A = its glide    keeps: X
.proc aim
        cmp     #GLIDE_DOUBLE
        rol     has_double
        eor     #GLIDE_CONTACT
        cmp     #1              ; the carry is clear for a burst
        php
        rol     large
        lda     _glider_tile,x
        cmp     shape,x
        beq     shaped
        jsr     take_shape
shaped: txa
        asl     a
        tay
        plp
        lda     _glider_x,x     ; in half cells, so that the last shift gives the ninth bit
        php
        rol     a
        adc     #SPRITE_LEFT / 4 - 1
        asl     a
        asl     a
        sta     VIC_SPRITE_X,y
        lda     #0
        rol     a
        sta     base_high,x
        plp
        lda     _glider_y,x
        rol     a
        asl     a
        asl     a
        clc
        adc     #SPRITE_TOP - 4
        clc
        adc     dropped
        sta     VIC_SPRITE_Y,y

        lda     _glider_heading,x
        lsr     a
        bcs     across
        iny
across: tya
        sta     register,x
        lda     VIC_SPRITE_X,y
        ldy     _glider_heading,x
        sec
        sbc     sign_of_heading,y
        sta     base,x
        lda     sign_of_heading,y
        sta     sign,x
        eor     base_high,x
        sta     base_high,x
        rts
.endproc

.proc aim_all
        lda     #0
        sta     is_fresh
        sta     has_double
        sta     shown
        sta     last
        ldx     #GLIDERS - 1
next:   lda     _glider_glide,x
        cmp     #GLIDE_HIDDEN + 1
        rol     shown
        tay
        beq     hidden
        cpx     last
        bcc     known
        stx     last
known:  jsr     aim
        jmp     onward
hidden: sec
        rol     large
onward: dex
        bpl     next
        lda     shown
        sta     sprites_shown
        lda     large
        eor     #$ff
        sta     VIC_SPRITES_TALL
        ora     wall_sprites
        sta     VIC_SPRITES_WIDE
        rts
.endproc

;; Flashes the screen as a jolt begins, and moves the sprites with it.
;; in: A = the jolt's frames left
.proc follow_jolt
        change = high_bits
        tax
        lda     jolt_flashes - 1,x
        sta     VIC_BORDER
        sta     VIC_BACKGROUND
        lda     picture_drop
        tay
        sec
        sbc     dropped
        sta     change
        sty     dropped
        ldx     last
next:   txa
        asl     a
        tay
        lda     VIC_SPRITE_Y,y
        adc     change
        sta     VIC_SPRITE_Y,y
        lda     register,x
        lsr     a
        bcc     across
        lda     base,x
        clc
        adc     change
        sta     base,x
across: dex
        bpl     next
        rts
.endproc

;; For the frame interrupt, before it draws the tiles.
.proc sprites_frame
        lda     cheer
        beq     calm
        jsr     cheer_frame
calm:   lda     jolt
        beq     steady
        jsr     follow_jolt
steady: lda     glide_frames
        beq     done
        jsr     gliders_advance
        bcc     done
        lda     is_fresh
        beq     aimed
        jsr     aim_all
        jmp     place
aimed:  lda     glide_short + GLIDE_STEP
        cmp     placed_at
        bne     place
        lda     has_double
        beq     done

place:  lda     glide_short + GLIDE_STEP
        sta     placed_at
        ldx     last
        lda     #0
        sta     high_bits
        clc
next:   ldy     _glider_glide,x
        beq     hidden
        lda     glide_short,y
        eor     sign,x
        adc     base,x
        ldy     register,x
        sta     VIC_SPRITE_X,y
        lda     base_high,x
        adc     #0
        lsr     a
hidden: rol     high_bits       ; which clears the carry
        dex
        bpl     next
        lda     high_bits
        sta     VIC_SPRITES_X_HIGH
done:   rts
.endproc

;; A white line runs down the border and the obstacles, and leaves them in the winner's colour.
.proc _video_cheer
        tax
        lda     ink_colour,x
        sta     cheer_colour
        lda     #CHEER_FRAMES
        sta     cheer
        rts
.endproc

.proc cheer_frame
        lda     #CHEER_FRAMES
        sec
        sbc     cheer
        dec     cheer
        pha
        tay
        ldx     #WHITE
        jsr     recolour_row
        pla
        tay
        dey
        ldx     cheer_colour
        stx     ink_colour + INK_BLUE
        stx     obstacle_colour
        .assert * = recolour_row, error, "cheer_frame must fall into recolour_row"
.endproc

;; in: Y = row, which may be off the screen; X = colour
.proc recolour_row
        cpy     #SCREEN_ROWS
        bcs     done
        find_row
        ldy     #PORT_COLUMNS - 1
next:   lda     (tile_row),y
        sec
        sbc     #TILE_BORDER
        cmp     #TILE_OBSTACLE + 1 - TILE_BORDER
        bcs     other
        txa
        sta     (colour_row),y
other:  dey
        bpl     next
done:   rts
.endproc
