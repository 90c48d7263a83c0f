;; The clock of platform.h. A port's start-up sets the rate, and its frame interrupt counts.

        .include "seam.inc"
        .importzp tmp1

        .bss
frame_count:    .res 1
frame_rate:     .res 1

        .code

.proc _clock_rate
        lda     frame_rate
        ldx     #0
        rts
.endproc

.proc _clock_frames
        lda     frame_count
        ldx     #0
        rts
.endproc

;; keeps: X, Y
.proc _clock_wait
        lda     frame_count
wait:   cmp     frame_count
        beq     wait
        rts
.endproc

;; in: A = frame    out: A = the frame that it is
.proc _clock_wait_for
        sta     tmp1
wait:   lda     frame_count
        cmp     tmp1
        bmi     wait
        ldx     #0
        rts
.endproc
