;; src/gliders.h: a sprite for each glider, whose shape is a copy of its tile's glyph.
;;
;; A glider moves along one axis, so the first frame of a glide works out a register and a base for
;; it, and each later frame is one addition.

        .include "hardware.inc"
        .include "seam.inc"

BLOCK_SIZE      = 64
BLOCK_WIDTH     = 3
NO_REGISTER     = $ff
CHEER_FRAMES    = SCREEN_ROWS + 1

        .segment "SPRITES"
blocks: .res    GLIDERS * BLOCK_SIZE
        .assert blocks .mod (GLIDERS * BLOCK_SIZE) = 0, lderror, "the blocks must be aligned as a whole"

        .zeropage
high_bits:      .res 1          ; VIC_SPRITES_X_HIGH, as it is gathered
short:          .res 1          ; GLIDE_STEP's, where the sprites are
last:           .res 1          ; no glider above this is shown
large:          .res 1          ; the bursts, a bit each
is_fresh:       .res 1
is_mixed:       .res 1          ; 0 if every glide is GLIDE_STEP
dropped:        .res 1          ; the jolt's drop that the sprites have been given
cheer:          .res 1          ; frames left
cheer_colour:   .res 1

        .bss
register:       .res GLIDERS    ; of the axis that it moves along, from VIC_SPRITE_X; or NO_REGISTER
sign:           .res GLIDERS    ; $ff if it moves towards higher values, or 0
base:           .res GLIDERS    ; its cell's value of that register, less the sign
base_high:      .res GLIDERS    ; what the addition's carry makes the ninth bit of X
shape:          .res GLIDERS    ; the tile that its block holds, or 0

        .segment "PORT_DATA"
;; By heading.
signs:          .byte 0, $ff, $ff, 0
axes:           .byte 1, 0, 1, 0
;; By glide, from the first that is shown. A burst is twice as large, about the same centre.
top_margins:    .byte SPRITE_TOP, SPRITE_TOP - 4
                .res GLIDES - GLIDE_CONTACT - 1, SPRITE_TOP
left_margins:   .byte SPRITE_LEFT / 4, SPRITE_LEFT / 4 - 1 ; in half cells
                .res GLIDES - GLIDE_CONTACT - 1, SPRITE_LEFT / 4
        .assert GLIDE_STILL = 1 && GLIDE_CONTACT = 2, error
;; By glider.
x_registers:    .byte 0, 2, 4, 6, 8, 10, 12, 14
bits:           .byte $01, $02, $04, $08, $10, $20, $40, $80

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
next:   lda     #0
        sta     shape,x
        lda     #NO_REGISTER
        sta     register,x
        txa
        ora     #<(blocks / BLOCK_SIZE)
        sta     SPRITE_SHAPES,x
        dex
        bpl     next
        rts
.endproc

.proc _video_glide
        ldx     #1
        stx     is_fresh
        jmp     gliders_start
.endproc

;; in: X = glider, A = tile    keeps: X
.proc take_shape
        glyph = tile_row
        block = colour_row
        sta     shape,x
        ldy     #>CHARSET / 8
        sty     glyph+1
        .repeat 3
        asl     a
        rol     glyph+1
        .endrepeat
        sta     glyph
        .assert CHARSET & $07ff = 0, error, "the page must survive the shifts"
        txa
        lsr     a
        ror     a
        ror     a
        and     #<~(BLOCK_SIZE - 1)
        sta     block
        lda     #>blocks / 2
        rol     a
        sta     block+1
        .repeat 8, line
        ldy     #line
        lda     (glyph),y
        .if     line
        ldy     #line * BLOCK_WIDTH
        .endif
        sta     (block),y
        .endrepeat

        lda     shape,x
        sbc     #TILE_FLASH - 1 ; the carry is clear
        tay
        cpy     #TILE_EMBERS + 1 - TILE_FLASH
        lda     burst_colours,y
        bcc     colour
        txa
        and     #GLIDER_SEATS - 1
        tay
        lda     ink_colour + INK_GLOW,y
colour: sta     VIC_SPRITE_COLOUR,x
        rts
.endproc

;; Works out where each sprite ends its glide.
.proc aim
        shown = high_bits
        ldx     #0
        stx     is_fresh
        stx     is_mixed
        stx     shown
        stx     large
        ldx     #GLIDER_SEATS - 1
        lda     _glider_glide + GLIDER_SEATS
        .repeat ::GLIDER_SEATS - 1, seat
        ora     _glider_glide + GLIDER_SEATS + 1 + seat
        .endrepeat
        beq     counted
        ldx     #GLIDERS - 1
counted:
        stx     last
        bpl     next

hidden: lda     #NO_REGISTER
        sta     register,x
        clc
        bcc     onward

next:   ldy     _glider_glide,x
        beq     hidden
        cpy     #GLIDE_STEP
        beq     plain
        sty     is_mixed
        cpy     #GLIDE_CONTACT
        bne     plain
        lda     bits,x
        ora     large
        sta     large
plain:  lda     _glider_y,x
        asl     a
        asl     a
        asl     a
        clc
        adc     top_margins - 1,y
        clc
        adc     dropped
        pha
        lda     _glider_x,x
        asl     a
        adc     left_margins - 1,y
        asl     a
        asl     a
        ldy     x_registers,x
        sta     VIC_SPRITE_X,y
        pla
        sta     VIC_SPRITE_Y,y

        ldy     _glider_heading,x
        lda     signs,y
        sta     sign,x
        adc     #0              ; the carry is still the ninth bit
        sta     base_high,x
        lda     x_registers,x
        ora     axes,y
        sta     register,x
        tay
        lda     VIC_SPRITE_X,y
        sec
        sbc     sign,x
        sta     base,x

        lda     _glider_tile,x
        cmp     shape,x
        beq     onward
        jsr     take_shape
        sec
onward: rol     shown
        dex
        bpl     next
        lda     shown
        sta     sprites_shown
        lda     large
        sta     VIC_SPRITES_TALL
        ora     wall_sprites
        sta     VIC_SPRITES_WIDE
        rts
.endproc

;; Flashes the screen as a jolt begins, and moves the sprites with it.
.proc follow_jolt
        change = high_bits
        ldx     jolt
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
next:   lda     register,x
        bmi     across
        ldy     x_registers,x
        lda     VIC_SPRITE_Y,y
        clc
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

;; For the frame interrupt, before it draws the tiles. A plain step changes the ninth bit of X only
;; in its first frame or as it arrives, so the frames between take a short cut.
.proc sprites_frame
        lda     cheer
        ora     jolt
        bne     effects
glide:  lda     glide_frames
        beq     arrived
        jsr     gliders_count
        bcc     arrived
        lda     is_fresh
        bne     fresh
        lda     is_mixed
        bne     place
        txa
        lsr     a
        cmp     short
        beq     arrived
        sta     short
        tax
        beq     place
        ldx     last
step:   ldy     register,x
        bmi     stepped
        lda     short
        eor     sign,x
        clc
        adc     base,x
        sta     VIC_SPRITE_X,y
stepped:
        dex
        bpl     step
arrived:
        rts

effects:
        lda     cheer
        beq     jolted
        jsr     cheer_frame
        lda     jolt
        beq     glide
jolted: jsr     follow_jolt
        jmp     glide

fresh:  jsr     aim
place:  jsr     gliders_measure
        lda     glide_short + GLIDE_STEP
        sta     short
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
        rts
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
