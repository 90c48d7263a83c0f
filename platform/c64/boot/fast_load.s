;; The computer's half of the fast loader. drive.s has the other half, and the protocol.

        .include "boot.inc"
        .import show_progress, drive_probe, drive_main, drive_mark
        .import __DRIVE_LOAD__, __DRIVE_RUN__, __DRIVE_SIZE__, __LOADER_LOAD__, __LOADER_RUN__
        .importzp ptr1, tmp1, tmp2, READ_FAILED, IS_1541
        .export fast_load

DRIVE_CODE      = __DRIVE_LOAD__ - __LOADER_LOAD__ + __LOADER_RUN__     ; it moved with the loader
UNSCRAMBLED     = $cf00
CHUNK           = 32            ; of the 34 bytes that fit in a memory-write command
MODEL_DIGIT     = $e5c6         ; the "4" of "1541" in the drive's greeting
TO_COMMANDS     = $60 | COMMAND_CHANNEL
BUS_FREE        = $07           ; for CIA2_PRA, with the video chip's first bank
HOLD_DATA       = BUS_FREE | $20
BAD_LINE        = 3             ; of every eight

        .segment "LOADER"

;; out: carry set if the KERNAL must do it instead
.proc fast_load
        lda     #<MODEL_DIGIT
        ldx     #>MODEL_DIGIT
        jsr     peek_drive
        cmp     #'4'
        bne     refuse
        jsr     make_table
        jsr     upload
        lda     #<drive_probe   ; some card readers answer as a 1541, but none runs its code
        ldx     #>drive_probe
        jsr     call_drive
        lda     #<drive_mark
        ldx     #>drive_mark
        jsr     peek_drive
        cmp     #IS_1541
        bne     refuse
        lda     #<drive_main
        ldx     #>drive_main
        jsr     call_drive
        jmp     receive_file
refuse: sec
        rts
.endproc

;; Sends "M-", a letter and an address, and leaves the drive listening.
;; in: Y = letter, AX = address
.proc begin_command
        sta     ptr1
        stx     ptr1+1
        tya
        pha
        lda     #0
        sta     IO_STATUS
        lda     DEVICE
        jsr     LISTEN
        lda     #TO_COMMANDS
        jsr     SECOND
        lda     #'M'
        jsr     CIOUT
        lda     #'-'
        jsr     CIOUT
        pla
        jsr     CIOUT
        lda     ptr1
        jsr     CIOUT
        lda     ptr1+1
        jmp     CIOUT
.endproc

;; in: AX = address
.proc call_drive
        ldy     #'E'
        jsr     begin_command
        jmp     UNLSN
.endproc

;; in: AX = address    out: A = the byte there, or a failed status
.proc peek_drive
        ldy     #'R'
        jsr     begin_command
        lda     #1
        jsr     CIOUT
        jsr     UNLSN
        lda     IO_STATUS
        bmi     done
        lda     DEVICE
        jsr     TALK
        lda     #TO_COMMANDS
        jsr     TKSA
        jsr     ACPTR
        pha
        jsr     UNTLK
        pla
done:   rts
.endproc

.proc upload
        .assert <__DRIVE_RUN__ = 0, error, "the drive's code must be one page"
        lda     #0
        sta     tmp1
chunk:  ldx     #>__DRIVE_RUN__
        ldy     #'W'
        jsr     begin_command
        lda     #CHUNK
        jsr     CIOUT
byte:   ldx     tmp1
        lda     DRIVE_CODE,x
        jsr     CIOUT
        inc     tmp1
        lda     tmp1
        and     #CHUNK - 1
        bne     byte
        jsr     UNLSN
        lda     tmp1
        bne     chunk
        rts
.endproc

;; Fills UNSCRAMBLED, which turns the four samples into the byte that was sent.
.proc make_table
        ldx     #0
entry:  txa
        eor     #$ff ^ BUS_FREE ^ (BUS_FREE >> 2)       ; the port's other bits come along
        sta     tmp1
        lda     #0
        ldy     #7
sample: asl     tmp1
        bcc     next
        ora     sent_bits,y
next:   dey
        bpl     sample
        sta     UNSCRAMBLED,x
        inx
        bne     entry
        rts

sent_bits:
        .byte   1 << 3, 1 << 1, 1 << 2, 1 << 0, 1 << 6, 1 << 4, 1 << 7, 1 << 5
.endproc

;; The file's first two bytes, its address, land harmlessly behind the screen. The transfer is
;; timed, so a long cable could spoil it: each block is summed while the drive reads the next.
;; out: carry set on failure
.proc receive_file
        sum = tmp2
        sei
        lda     #0
        sta     sum
        lda     #<(BASIC_START - 2)
        ldx     #>(BASIC_START - 2)
        sta     ptr1
        stx     ptr1+1
        lda     #HOLD_DATA
        sta     CIA2_PRA
begun:  bit     CIA2_PRA
        bvs     begun

block:  jsr     receive_byte
        beq     end
        cmp     #READ_FAILED
        beq     end
        sta     tmp1
        ldy     #0
byte:   jsr     receive_byte
        sta     (ptr1),y
        iny
        cpy     tmp1
        bne     byte
        lda     sum
add:    dey
        clc
        adc     (ptr1),y
        cpy     #0
        bne     add
        sta     sum
        lda     tmp1
        clc
        adc     ptr1
        sta     ptr1
        lda     ptr1+1
        adc     #0
        sta     ptr1+1
        jsr     show_progress
        jmp     block

end:    ldx     #BUS_FREE
        stx     CIA2_PRA
        ora     sum
        cmp     #1
        rts
.endproc

;; Samples the bus 18, 32, 46 and 60 cycles after letting DATA go, which is the middle of each pair
;; on both PAL and NTSC. A bad line would stretch that, so it starts neither on one nor
;; on the line before.
;; out: A = byte, with Z set by it    keeps: Y
.proc receive_byte
        ldx     #BUS_FREE
busy:   bit     CIA2_PRA
        bvc     busy
raster: lda     VIC_RASTER
        and     #%110
        cmp     #BAD_LINE & %110
        beq     raster
        stx     CIA2_PRA
        jsr     twelve_cycles
        ldx     #HOLD_DATA
        lda     CIA2_PRA
        .repeat 3
        lsr     a
        lsr     a
        nop
        nop
        nop
        eor     CIA2_PRA
        .endrepeat
        stx     CIA2_PRA
        tax
        lda     UNSCRAMBLED,x
twelve_cycles:
        rts
.endproc
