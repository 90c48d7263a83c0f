;; A round's win: the winner's wall shimmers, and the border takes its colour.

        .include "gliders/glide.inc"

CHEER_FRAMES    = 64
HUE             = $f0
PULSE_FRAMES    = 16

        .bss
winner_register: .res 1

        .code

;; in: A = seat
.proc _video_cheer
        eor     #SEAT_TO_REGISTER
        sta     winner_register
        lda     #CHEER_FRAMES
        sta     cheer_frames
        rts
.endproc

        .segment "BANKED"
;; Luminances, for each two frames of a pulse, last first.
wall_pulse:     .byte 8, 8, 10, 10, 12, 12, 14, 14
border_pulse:   .byte 4, 4, 6, 6, 6, 8, 8, 10

;; Changes the colours that the frame has been given.
.proc cheer_frame
        lda     cheer_frames
        beq     done
        dec     cheer_frames
        lda     cheer_frames
        and     #PULSE_FRAMES - 1
        lsr     a
        tay
        ldx     winner_register
        lda     COLOR0,x
        and     #HUE
        pha
        ora     wall_pulse,y
        sta     COLOR0,x
        pla
        ora     border_pulse,y
        sta     sheet_colour
done:   rts
.endproc
