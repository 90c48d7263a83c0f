;; Tiles on their way from video_put() to the port's vertical blank, so that nothing tears.
;;
;; The port's frame interrupt draws entries from queue_drawn up to queue_shown, as many as it has
;; time for, stepping by `(index + 1) & (QUEUE_SIZE - 1)`. Its video_begin() calls tile_queue_darken
;; and blanks the screen; the interrupt lights the screen again once video_dark is 0.

        .include "seam.inc"

        .zeropage
_pen_x:         .res 1
_pen_y:         .res 1
_pen_ink:       .res 1

        .bss
_video_scheme:  .res 1
_video_teams:   .res 1
video_dark:     .res 1          ; $ff from video_begin() to video_show()
queue_drawn:    .res 1
queue_shown:    .res 1
queue_end:      .res 1
queue_x:        .res QUEUE_SIZE
queue_y:        .res QUEUE_SIZE
queue_tile:     .res QUEUE_SIZE
queue_ink:      .res QUEUE_SIZE

        .code

;; in: A = tile
.proc _video_put
        ldx     queue_end
        sta     queue_tile,x
        lda     _pen_x
        sta     queue_x,x
        lda     _pen_y
        sta     queue_y,x
        lda     _pen_ink
        sta     queue_ink,x
        inc     _pen_x
        bit     video_dark
        bmi     at_once
        inx
        txa
        and     #QUEUE_SIZE - 1
        cmp     queue_drawn
        beq     full
        sta     queue_end
        rts

full:   ldx     queue_end
        stx     queue_shown
wait:   cmp     queue_drawn
        beq     wait
        sta     queue_end
        rts

at_once:
        jmp     draw_in_the_dark
.endproc

.proc _video_show
        lda     queue_end
        sta     queue_shown
        lda     #0
        sta     video_dark
        rts
.endproc

;; Lets the queue drain, then waits for the vertical blank, in which the port is to go dark.
.proc tile_queue_darken
        lda     queue_end
        sta     queue_shown
drain:  cmp     queue_drawn
        bne     drain
        lda     #$ff
        sta     video_dark
        jmp     _clock_wait
.endproc
