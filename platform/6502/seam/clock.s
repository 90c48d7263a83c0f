;; The clock of platform.h. A port's start-up sets the rate, and its frame interrupt counts.

        .include "seam.inc"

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
