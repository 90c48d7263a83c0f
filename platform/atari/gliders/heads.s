;; A head lies across a front cell and a rear one, where it uncovers its wall. So a boost needs no
;; glider to follow it. A crash's burst is drawn as a head that has stopped half-way.
;;
;; A seat's two glyphs are a strip of sixteen lines. The rear cell has the first, except going north,
;; so that up and down a head is one run of lines. Its parts across come ready shifted.

        .include "gliders/glide.inc"

STRIP_SIZE      = 2 * CELL
WHOLE_SHAPES    = HEADINGS + 1  ; of a seat: its heads, and its burst
BURST           = HEADINGS
PARTS_SIZE      = 2 * 4 * CELL  ; of a seat: east and west, its burst and then 1 to 3 pixels short

strips          = charset + (FONT_SLOTS + HEAD_SLOTS) * CELL

        .zeropage
mask:           .res 1

        .bss
walls:          .res GLIDER_SEATS * STRIP_SIZE  ; the rear cells' own glyphs, as placed in the strips
head_line:      .res GLIDER_SEATS       ; of the strips, where it starts
head_shape:     .res GLIDER_SEATS       ; in `whole`
rear_slot:      .res GLIDER_SEATS
part_mask:      .res GLIDER_SEATS       ; leaves a burst only the first of the parts

        .segment "BANKED"
        .include "atari/phases.inc"

.macro by_seat first, stride
        .repeat GLIDER_SEATS, number
        .byte   first + number * stride
        .endrepeat
.endmacro

strip_of:       by_seat 0, STRIP_SIZE
first_slot:     by_seat HEAD_SLOTS, 2
first_whole:    by_seat 0, WHOLE_SHAPES * CELL
first_part:     by_seat 0, PARTS_SIZE

;; By the pixels short, plus 1 going west: what has been uncovered of the rear cell, and which part.
wall_mask:      .byte $ff, $ff, $fc, $3f, $f0, $0f, $c0, $03
part_of:        .repeat CELL, number
                .byte (number & 1) * PARTS_SIZE / 2 + number / 2 * CELL
                .endrepeat

.proc heads_frame
        each_that_moved 0, moved, resume

moved:  stx     seat
        tay
        eor     shown_short,x
        cmp     #CELL
        tya
        sta     shown_short,x
        bcc     draw
        jsr     place
        ldx     seat
        bcs     resume
        lda     shown_short,x
draw:   jsr     draw_head
        ldx     seat
        bpl     resume
.endproc

;; in: X = `seat`; A = pixels short
.proc draw_head
        and     #CELL - 1
        beq     arrived
        sta     mask
        lda     _glider_heading,x
        lsr     a
        bcc     upright
        jmp     draw_across
upright:
        beq     up

        lda     strip_of,x
        ora     #CELL
        sec
        sbc     mask
        sta     mask
        ldy     head_line,x
above:  lda     walls,y
        sta     strips,y
        iny
        cpy     mask
        bne     above
        beq     moved

arrived:
        lda     rear_slot,x
        tax
        lift_slot
        txa
        ldx     seat
        lsr     a
        lda     strip_of,x
        bcs     front
        ora     #CELL
front:  tay
        bpl     moved

up:     lda     strip_of,x
        ora     mask
        sta     mask
        ldy     head_line,x
below:  dey
        lda     walls + CELL,y
        sta     strips + CELL,y
        cpy     mask
        bne     below

moved:  tya
        sta     head_line,x
        lda     head_shape,x
        tax
        .repeat ::CELL, number
        lda     whole + number,x
        sta     strips + number,y
        .endrepeat
        rts
.endproc

;; in: X = `seat`; A = 0 going east, or 1; `mask` = pixels short
.proc draw_across
        ora     mask
        tay
        lda     wall_mask,y
        sta     mask
        lda     part_of,y
        and     part_mask,x
        ora     first_part,x
        ldy     strip_of,x
        tax
        .repeat ::CELL, number
        lda     walls + number,y
        and     mask
        ora     rear_part + number,x
        sta     strips + number,y
        lda     front_part + number,x
        sta     strips + CELL + number,y
        .endrepeat
        rts
.endproc

;; Moves a seat's slots to the cells that its glider is now across.
;; in: X = `seat`    out: C set if it is hidden
.proc place
        lda     dye_traits,x
        and     #TRAIT_CYAN
        sta     slot_trait
        lda     first_slot,x
        tax
        lift_slot
        inx
        lift_slot
        ldx     seat
        lda     short_mask,x
        bne     shown
        sec
        rts

shown:  jsr     slot_aim
        ldy     _glider_heading,x
        lda     shown_short,x
        cmp     #CELL
        bcc     near
        jsr     slot_step_back
near:   lda     first_slot,x
        cpy     #NORTH
        bne     rear
        ora     #1
rear:   sta     rear_slot,x
        eor     #1
        sta     mask            ; the front slot
        lda     _glider_tile,x
        cmp     #TILE_BURNT
        bcc     head

        lda     #PARTS_SIZE / 2
        ldy     #BURST
        jsr     set_shape
        jsr     slot_place_if_bare
        jmp     place_rear

head:   lda     #$ff
        jsr     set_shape
        jsr     slot_place
.endproc

.proc place_rear
        ldx     seat
        ldy     _glider_heading,x
        jsr     slot_step_back
        lda     rear_slot,x
        tax
        jsr     slot_place
        ldy     seat
        lda     _glider_glide,y
        cmp     #GLIDE_DOUBLE
        bne     known

        lda     shown_short,y   ; the cell that a boost passes over is floor for this tick
        cmp     #CELL
        bcs     known
        lda     _glider_glide + GLIDER_SEATS,y
        beq     known
        lda     _glider_tile + GLIDER_SEATS,y
        ora     slot_trait
        sta     slot_under,x

known:  lda     slot_under,x
        jsr     point_at_glyph
        txa
        asl     a
        asl     a
        asl     a
        sec
        sbc     #HEAD_SLOTS * CELL
        ldx     seat
        sta     head_line,x
        ldy     _glider_heading,x
        tax
        tya
        lsr     a
        bcs     keep_wall
        txa
        eor     #CELL
        tay
        lda     #0
        .repeat ::CELL, number
        sta     strips + number,y
        .endrepeat
keep_wall:
        ldy     #0
        .repeat ::CELL, number
        lda     (source),y
        sta     walls + number,x
        iny
        .endrepeat
        clc
        rts
.endproc

;; in: X = `seat`; A = its part_mask; Y = a heading or BURST    out: X = its front slot
.proc set_shape
        sta     part_mask,x
        tya
        asl     a
        asl     a
        asl     a
        adc     first_whole,x
        sta     head_shape,x
        ldx     mask
        rts
.endproc
