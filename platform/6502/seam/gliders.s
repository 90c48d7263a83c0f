;; The clock of src/gliders.h, which all gliders share.
;;
;; The port's video_glide() ends with gliders_start. Once for each frame, it calls gliders_advance,
;; and draws glider N at its cell less glide_short[glider_glide[N]] pixels along its heading. While
;; glide_frames is 0 the arrays are being changed, and it must leave the picture alone.

        .include "seam.inc"

SIXTEENTHS      = 16            ; of a glide: the pixels of GLIDE_DOUBLE
HALF_A_CELL     = 4

        .segment "GLIDERS_BSS"
_glider_x:      .res GLIDERS
_glider_y:      .res GLIDERS
_glider_heading: .res GLIDERS
_glider_glide:  .res GLIDERS
_glider_tile:   .res GLIDERS
glide_frames:   .res 1
glide_short:    .res GLIDES
credit:         .res 1          ; a frame earns 16, and a sixteenth costs glide_frames

        .code

;; For video_begin(). The gliders stay held.
;; out: A = 0
.proc gliders_hide
        lda     #0
        sta     glide_frames
        sta     glide_short + GLIDE_DOUBLE
        ldx     #GLIDERS - 1
next:   sta     _glider_glide,x
        dex
        bpl     next
        rts
        .assert GLIDE_HIDDEN = 0, error
.endproc

.proc _video_hold_gliders
        lda     #0
        sta     glide_frames
        rts
.endproc

;; in: A = frames
.proc gliders_start
        ldx     #HALF_A_CELL
        stx     glide_short + GLIDE_CONTACT
        ldx     #SIXTEENTHS
        stx     glide_short + GLIDE_DOUBLE
        cmp     #1
        bcs     counted
        lda     #1
counted:
        tax
        dex                     ; rounding up, so that the first frame moves
        stx     credit
        sta     glide_frames
        rts
.endproc

;; The first half of gliders_advance, which moves on only GLIDE_DOUBLE's glide_short.
;; out: X = that, unless the carry is clear
.proc gliders_count
        ldx     glide_short + GLIDE_DOUBLE
        cpx     #1
        bcc     done
        lda     credit
        adc     #SIXTEENTHS - 1
spend:  cmp     glide_frames
        bcc     spent
        sbc     glide_frames
        dex
        bne     spend
spent:  sta     credit
        stx     glide_short + GLIDE_DOUBLE
        sec
done:   rts
.endproc

;; Moves glide_short on by a frame. For the frame interrupt too.
;; in: glide_frames is not 0    out: carry clear if the gliders had arrived already
.proc gliders_advance
        jsr     gliders_count
        bcc     gliders_count::done
        .assert * = gliders_measure, error, "gliders_advance must fall into gliders_measure"
.endproc

;; out: carry set
.proc gliders_measure
        lda     glide_short + GLIDE_DOUBLE
        lsr     a
        sta     glide_short + GLIDE_STEP
        lsr     a
        sta     glide_short + GLIDE_SECOND_HALF
        ora     #HALF_A_CELL    ; the first frame has taken it below that
        sta     glide_short + GLIDE_FIRST_HALF
        sec
        rts
.endproc
