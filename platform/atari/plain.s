;; For the image of 48 KB, which has no banks, and in place of gliders/ and loans.s.

        .include "port.inc"

.macro alias name, body
name    := body
.endmacro
        each_banked_entry alias

        .segment "BANKED"

loan_glyph:
        ldx     #GLYPH_WARNING
gliders_look_under:
        ldy     column
os_in:
os_out:
loans_begin:
start_glide:
gliders_begin:
gliders_frame:
gliders_lift:
cheer_frame:
        rts
