;; In place of gliders/ and loans.s, for an image with no gliding, no Arcade and no lit rooms.

        .include "port.inc"

        .segment "BANKED"

loan_glyph:
        ldx     #GLYPH_WARNING
gliders_look_under:
        ldy     column
loans_begin:
start_glide:
gliders_begin:
gliders_frame:
gliders_lift:
cheer_frame:
        rts
