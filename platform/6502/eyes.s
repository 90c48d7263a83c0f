;; What a brain sees. src/features/brains/network/eyes.h is the contract, and eyes.c the twin.

        .include "brain.inc"
        .include "grid.inc"

        .importzp _think_seat, _rival_seat
        .import _rival_toward, _rider_x, _rider_y, _rider_heading
        .import _arena_width, _arena_height, _MEASURE_FIRST_INPUT, _INPUT_THRESHOLD, _scratch_first
        .importzp tmp1, tmp2, tmp3, tmp4, ptr2, ptr3, ptr4
        .export _eyes_look

ZONES           = 9
MIDDLE_ZONE     = 4
WINDOW_WIDTH    = 2 * EYES_RINGS + 2    ; so that it can start at an even column
WINDOW_SIZE     = (2 * EYES_RINGS + 1) * WINDOW_WIDTH

headings        = _glance + Glance_heading
measures          = _glance + Glance_measure
lit             = _glance + Glance_lit
inputs          = _glance + Glance_input
zones           = _scratch_first
window          = _scratch_first        ; once the zones are read

column          = tmp1          ; the row is in X
step_x          = tmp2
step_y          = tmp3
direction            = tmp4
row_end         = ptr4          ; how many cells of a plane's row have any floor, from the survey on

        .segment "BRAINS_NETWORK_EYES_DATA"
zone_step:
        .byte   <-3, 1, 3, <-1
window_step:
        .byte   <-WINDOW_WIDTH, 1, WINDOW_WIDTH, <-1

        .segment "BRAINS_NETWORK_EYES_CODE"

;; in: A = column, X = row    out: ptr1 = the row in that column's plane, Y = the cell
.macro locate
        lsr     a
        tay
        lda     grid_row_page,x
        adc     #0
        sta     ptr1+1
        lda     grid_row_index,x
        sta     ptr1
.endmacro

;; in: Y = seat    out: column, X = row    keeps: A
.proc go_to
        ldx     _rider_x,y
        stx     column
        ldx     _rider_y,y
        rts
.endproc

.proc face_rival
        ldx     _think_seat
        ldy     _rider_heading,x
        sty     headings + DIR_AHEAD
        tya
        eor     #2
        sta     headings + DIR_BEHIND
        iny
        tya
        and     #3
        tay                     ; to the right
        eor     #2
        ldx     _rival_seat
        cmp     _rider_heading,x
        beq     leftward
        lda     #RIVAL_ABREAST - 1
        .byte   $2c             ; a bit instruction, which skips the next
leftward:
        lda     #RIVAL_ABREAST
        cmp     _rival_toward,y
        tya
        bcc     found
        eor     #2
found:  sta     headings + DIR_NEAR
        tay
        eor     #2
        sta     headings + DIR_FAR

        lda     _rival_toward,y
        sta     measures + MEASURE_RIVAL_ASIDE
        ldy     headings + DIR_AHEAD
        eor     _rival_toward,y
        and     #1
        sta     measures + MEASURE_RIVAL_PARITY
        lda     _rival_toward,y
        sta     measures + MEASURE_RIVAL_AHEAD
        bmi     along
        ldy     headings + DIR_BEHIND
        lda     _rival_toward,y
along:  sec
        sbc     measures + MEASURE_RIVAL_ASIDE
        eor     #RIVAL_ABREAST
        sta     measures + MEASURE_RIVAL_BEARING
        rts
.endproc

;; The samples all lie in one plane, so a row of them is a run of bytes, in three bands.
.proc survey
band_end = ptr2                 ; and the next byte
row     = tmp2
until   = tmp3
        lda     #0
        ldx     #ZONES - 1
zero:   sta     zones,x
        dex
        bpl     zero
        ldy     _think_seat
        jsr     go_to
        stx     direction            ; the rider's row
        dec     column
        lda     column
        lsr     a
        sta     band_end
        tay
        iny
        iny
        sty     band_end+1
        lda     _arena_width
        lsr     a
        tay
        iny
        sty     row_end
        txa
        and     #1
        tax
        inx

next:   stx     row
        lda     column
        locate
        txa
        ldx     #3
        sec
        sbc     direction
        cmp     #1
        beq     count
        cmp     #<-1
        beq     count
        ldx     #0
        asl     a
        bcs     count
        ldx     #6
count:  ldy     #0
        lda     band_end
        jsr     band
        lda     band_end+1
        jsr     band
        lda     row_end
        jsr     band
        ldx     row
        inx
        cpx     _arena_height
        inx
        bcc     next
        rts

;; in: Y = first cell, A = end, X = zone    out: Y = the next cell, X = the next zone
band:   sta     until
        bpl     check           ; always
cell:   lda     (ptr1),y
        bne     solid
        inc     zones,x
solid:  iny
check:  cpy     until
        bcc     cell
        inx
        rts
.endproc

;; in: Y = seat, A = reach, the step    out: A = length
.proc ray
reach   = ptr2
left    = ptr2+1
        sta     reach
        sta     left
        jsr     go_to
next:   txa
        clc
        adc     step_y
        tax
        lda     column
        clc
        adc     step_x
        sta     column
        locate
        lda     (ptr1),y
        bne     done
        dec     left
        bne     next
done:   lda     reach
        sec
        sbc     left
        rts
.endproc

;; The sides go backward, so that each finds the next one's zone step left over.
.proc look_each_direction
beside  = ptr3
        ldx     headings + DIR_FAR
        lda     zone_step,x
        sta     beside
        ldy     #DIR_BEHIND
next:   sty     direction
        ldx     headings,y
        lda     grid_step_x,x
        sta     step_x
        lda     grid_step_y,x
        sta     step_y
        ldy     _rival_seat
        lda     #EYES_RIVAL_REACH
        jsr     ray
        ldy     direction
        sta     measures + MEASURE_RIVAL_RAY,y
        cpy     #DIR_BEHIND
        beq     facing
        ldy     _think_seat
        lda     #EYES_REACH
        jsr     ray
        ldy     direction
        sta     measures + MEASURE_RAY,y
facing: lda     headings,y
        ldx     _rival_seat
        cmp     _rider_heading,x
        bne     coarse
        sty     measures + MEASURE_RIVAL_HEADING
coarse: tax
        lda     zone_step,x
        pha
        clc
        adc     #MIDDLE_ZONE
        tax
        clc
        adc     beside
        sta     beside
        lda     zones,x
        sta     measures + MEASURE_STRIP,y
        ldx     beside
        lda     zones,x
        sta     measures + MEASURE_QUARTER,y
        pla
        sta     beside
        dey
        bpl     next
        rts
.endproc

.proc threshold_measures
first   = tmp1
        ldx     #0
        stx     lit
next:   lda     _MEASURE_FIRST_INPUT,x
        sta     first
        lda     measures,x
        ldy     _MEASURE_FIRST_INPUT + 1,x
lower:  dey
        cmp     _INPUT_THRESHOLD,y
        bcs     light
        cpy     first
        bne     lower
        beq     dark            ; always
light:  tya
        ldy     lit
        sta     inputs,y
        inc     lit
dark:   inx
        cpx     #MEASURES
        bne     next
        rts
.endproc

;; Copies the close-up out of the planes, a pair of columns at a time, with all beyond the arena solid.
;; out: Y = the rider's place in the window
.proc copy_window
odd     = ptr2                  ; and ptr1 has the row's even columns
first   = ptr3                  ; pair; as an unsigned byte, one left of the border is too large
left    = ptr3+1
row     = tmp2
limit   = tmp3
        ldy     _think_seat
        lda     _rider_y,y
        sec
        sbc     #EYES_RINGS
        sta     row
        lda     _rider_x,y
        lsr     a
        php
        sec
        sbc     #EYES_RINGS / 2
        sta     first
        ldx     #0
next:   ldy     row
        lda     grid_row_index,y
        sta     ptr1
        sta     odd
        lda     grid_row_page,y
        sta     ptr1+1
        sta     odd+1
        inc     odd+1
        lda     #0
        dey
        cpy     _arena_height
        bcs     :+
        lda     row_end
:       sta     limit
        lda     #WINDOW_WIDTH / 2
        sta     left
        ldy     first
pair:   cpy     limit
        bcs     beyond
        lda     (ptr1),y
        sta     window,x
        lda     (odd),y
copied: inx
        sta     window,x
        inx
        iny
        dec     left
        bne     pair
        inc     row
        cpx     #WINDOW_SIZE
        bne     next
        lda     #EYES_RINGS * (WINDOW_WIDTH + 1)
        plp
        adc     #0
        tay
        rts
beyond: lda     #CELL_BORDER
        sta     window,x
        bcs     copied          ; always
.endproc

.proc _eyes_look
input   = ptr2
length  = ptr2+1                ; of a side of the ring
steps   = ptr3
stride  = ptr3+1
        jsr     face_rival
        jsr     survey
        jsr     look_each_direction
        jsr     threshold_measures
        jsr     copy_window
        lda     #INPUT_CLOSE_UP
        sta     input
        lda     #2
ring:   sta     length
        tya
        ldx     headings + DIR_NEAR
        clc
        adc     window_step,x
        ldx     headings + DIR_BEHIND
        clc
        adc     window_step,x
        tay
        ldx     #DIR_FAR
turn:   stx     direction
        lda     headings,x
        tax
        lda     window_step,x
        sta     stride
        lda     length
        sta     steps
        ldx     lit
cell:   lda     window,y
        beq     onward
        lda     input
        sta     inputs,x
        inx
onward: inc     input
        tya
        clc
        adc     stride
        tay
        dec     steps
        bne     cell
        stx     lit
        lda     input
        cmp     #INPUT_RIM
        bne     :+
        stx     _glance + Glance_lit_within_rim
:       ldx     direction
        inx
        cpx     #DIR_BEHIND + 1
        bne     turn
        lda     length
        adc     #2 - 1          ; the carry is set
        cmp     #2 * (EYES_RINGS + 1)
        bne     ring
        rts
.endproc
