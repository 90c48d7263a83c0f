;; The changes of the pads, on their way from the frame interrupt to pads_next().

        .include "seam.inc"

MAX_PADS = 8
CAPACITY = 32                   ; changes; the game drains them at least once a tick

        .segment "PAD_QUEUE_BSS"
_pad_number:    .res 1
_pad_buttons:   .res 1
last_queued:    .res MAX_PADS
numbers:        .res CAPACITY
buttons:        .res CAPACITY
oldest:         .res 1
newest:         .res 1

        .code

;; Queues a pad's buttons if they have changed. With the queue full, the change waits for a later
;; frame, so a release is never lost. For the frame interrupt.
;; in: A = buttons, active high; X = pad    keeps: X
.proc pad_sampled
        cmp     last_queued,x
        beq     done
        ldy     newest
        sta     buttons,y
        txa
        sta     numbers,y
        iny
        tya
        and     #CAPACITY - 1
        cmp     oldest
        beq     done
        ldy     newest
        sta     newest
        lda     buttons,y
        sta     last_queued,x
done:   rts
.endproc

.proc _pads_next
        ldx     #0
        ldy     oldest
        cpy     newest
        beq     none
        lda     numbers,y
        sta     _pad_number
        lda     buttons,y
        sta     _pad_buttons
        iny
        tya
        and     #CAPACITY - 1
        sta     oldest
        lda     #1
        rts
none:   txa
        rts
.endproc
