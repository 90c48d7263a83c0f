;; What the files of the gliders share.

        .include "port.inc"

CELL            = 8             ; pixels, of which a four-colour one is two across

;; A slot is a glyph that is redrawn as something glides, and the one cell that shows it. Each seat
;; has one for its tail, and two in a row for its head. They are lent by the font, from FONT_SLOTS.
TAIL_SLOTS      = 0
HEAD_SLOTS      = GLIDER_SEATS
SLOTS           = HEAD_SLOTS + 2 * GLIDER_SEATS
FONT_SLOTS      = '!'

NOT_SHOWN       = $ff           ; in shown_short

        .assert NORTH = 0 && EAST = 1 && SOUTH = 2 && WEST = 3, error

;; Takes slot X off the screen. keeps: X
.macro lift_slot
        .local  done
        lda     cell_high,x
        beq     done
        sta     cell+1
        lda     cell_low,x
        sta     cell
        lda     slot_under,x
        ldy     #0
        sta     (cell),y
        tya
        sta     cell_high,x
done:
.endmacro

;; Redraws each of four gliders that has moved. `moved` gets X = its seat and A = the pixels that it
;; is short of its cell, and goes on at `resume` with the same X.
.macro each_that_moved first, moved, resume
        .local  next
        ldx     #GLIDER_SEATS - 1
next:   ldy     _glider_glide + first,x
        lda     glide_short,y
        and     short_mask + first,x
        cmp     shown_short + first,x
        bne     moved
resume: dex
        bpl     next
        rts
.endmacro

        ;; glide.s
        .global shown_short, short_mask
        .globalzp seat
        ;; slots.s
        .global slots_begin, slots_give_back, slots_copy_to_duel, slot_aim, slot_step_back
        .global slot_place, slot_place_if_bare, slot_lift, point_at_glyph
        .global slot_under, cell_low, cell_high
        .globalzp cell, slot_trait, source
        ;; heads.s and tails.s
        .global heads_frame, tails_frame, wall_mask
        .globalzp mask
