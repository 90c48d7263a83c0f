;; The fast loader's half in the computer. protocol.inc says how it talks.
;; All of it needs the I/O in, no interrupts and no sprites.

        .include "hardware.inc"
        .include "protocol.inc"

BUS_FREE        = $07           ; for CIA2_PRA, with the video chip's first bank
HOLD_DATA       = BUS_FREE | $20
FIRST_BAD_LINE  = $33           ; and every eighth after it
TRIES           = 5

sum             = $ea           ; beside decode.s's
tries           = $eb

        .segment "TRANSFER_CODE"

;; in: START_COMMAND sent
.proc begin_transfer
        lda     #HOLD_DATA
        sta     CIA2_PRA
begun:  bit     CIA2_PRA
        bvs     begun
        rts
.endproc

;; Samples the bus 16, 30, 42 and 54 cycles after letting DATA go, which is within each pair on both
;; PAL and NTSC. A bad line would stretch that, so a byte starts neither on one nor on the line
;; before. Five bytes fit between two of them.
;; out: Z set if sector_buffer holds the next sector
.proc receive_sector
        .assert <sector_buffer = 0, lderror, "crossing a page would cost a cycle"
        lda     #TRIES
        sta     tries
try:    ldy     #$ff
        lda     sector_buffer,y ; the loop adds each byte a round late, and so this one too
        sta     sum
busy:   bit     CIA2_PRA
        bvc     busy
byte:   ldx     #BUS_FREE
raster: lda     VIC_RASTER
        cmp     #FIRST_BAD_LINE - 1
        bcc     go
        and     #%110
        cmp     #FIRST_BAD_LINE & %110
        beq     raster
go:     stx     CIA2_PRA
        lda     sector_buffer,y
        eor     sum
        sta     sum
        iny
        lda     CIA2_PRA
        lsr     a
        lsr     a
        ldx     #HOLD_DATA
        nop
        nop
        eor     CIA2_PRA
        lsr     a
        lsr     a
        nop
        nop
        eor     CIA2_PRA
        lsr     a
        lsr     a
        eor     #BUS_FREE ^ (BUS_FREE >> 2)     ; the port's other bits came along
        nop
        eor     CIA2_PRA
        stx     CIA2_PRA
        sta     sector_buffer,y
        cpy     #$ff
        bne     byte
        eor     sum
        cmp     #SECTOR_SUM
        beq     done

        jsr     let_go
        stx     CIA2_PRA
        dec     tries
        bne     try
        iny
done:   rts
.endproc

;; Stops the drive, wherever in the file it is, and waits until the DOS has it back.
;; in: receive_sector has just returned
.proc end_transfer
        jsr     pause
        jsr     let_go
busy:   bit     CIA2_PRA
        bvc     busy
        rts
.endproc

;; Both leave the drive time to look at the bus.
;; out: Y = 0    keeps: X
let_go: lda     #BUS_FREE
        sta     CIA2_PRA
.proc pause
        ldy     #0
wait:   dey
        bne     wait
        rts
.endproc
