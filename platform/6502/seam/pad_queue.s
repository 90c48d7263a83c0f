;; The changes of the pads, on their way from the frame interrupt to pads_next().

        .include "seam.inc"
        .export _pad_is_hasty

MAX_PADS = 8
CAPACITY = 32                   ; changes; the game drains them at least once a tick

        .bss
_pad_number:    .res 1
_pad_buttons:   .res 1
_pad_is_hasty:  .res 1

        .segment "PAD_QUEUE_BSS"
last_queued:    .res MAX_PADS
recent:         .res MAX_PADS   ; a bit for each frame in which a change would be hasty
numbers:        .res CAPACITY   ; twice the pad, plus 1 if hasty
buttons:        .res CAPACITY
oldest:         .res 1
newest:         .res 1

        .code

;; Queues a pad's buttons if they have changed. With the queue full, the change waits for a later
;; frame, so a release is never lost. For the frame interrupt, once a frame for each pad.
;; in: A = buttons, active high; X = pad    keeps: X
.proc pad_sampled
        lsr     recent,x
        eor     last_queued,x   ; keeps the carry
        beq     done
        eor     last_queued,x
        ldy     newest
        sta     buttons,y
        txa
        rol     a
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
        lda     #(1 << BOUNCE_FRAMES) - 1
        sta     recent,x
done:   rts
.endproc

.proc _pads_next
        ldx     #0
        ldy     oldest
        cpy     newest
        beq     none
        lda     numbers,y
        lsr     a
        sta     _pad_number
        txa
        rol     a
        sta     _pad_is_hasty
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
