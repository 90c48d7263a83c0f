;; The head of the disk's file, which is lightwall.prg behind a loader.
;;
;; It loads over the KERNAL's vectors. The KERNAL asks through one of them, at every byte, whether
;; STOP is pressed, and is told "yes" as soon as the loader is in. BASIC's complaint then comes
;; through another, and the loader fetches the file again, faster. Something that loads the whole
;; file without asking comes the same way, and the game just starts.

        .include "boot.inc"
        .import unpack, unpack_from, loader
        .import __CODE_LOAD__, __LOADER_LOAD__, __LOADER_RUN__, __DRIVE_LOAD__, __DRIVE_SIZE__
        .export file_start, unpack_relocated

STOCK_STOP      = $f6ed
STOCK_IRQ       = $ea31
FIRST_VECTOR    = $0300
KERNAL_IRQ      = $0314
VECTORS_END     = $0334

        .segment "HEADADDR"
        .addr   file_start

        .segment "HEAD"
file_start:
        RELOCATION = BASIC_START - file_start
        basic_sys unpack_relocated + RELOCATION         ; for LOAD without the ",1"
        .byte   0

;; The vector changes a byte at a time, so its low byte must stay as it is.
;; out: Z set to stop the load
.proc ask_stop
        .assert <ask_stop = <STOCK_STOP, error, "the STOP hook has moved"
        lda     LOAD_POINTER+1
        cmp     #>(__DRIVE_LOAD__ + __DRIVE_SIZE__ + $ff)
        bcc     go_on
        inc     cut_short
        lda     #0
        rts
go_on:  lda     #$0b            ; blank the screen, which the loader is loading over
        sta     VIC_CONTROL_Y
        rts
.endproc
ignore_nmi:
        rti

        .assert * = FIRST_VECTOR, error, "the vectors have moved"
        .repeat (KERNAL_IRQ - FIRST_VECTOR) / 2
        .addr   take_over
        .endrepeat
        .addr   STOCK_IRQ, take_over, ignore_nmi
        .repeat (KERNAL_STOP - KERNAL_NMI) / 2 - 1
        .addr   take_over
        .endrepeat
        .addr   ask_stop
        .repeat (VECTORS_END - KERNAL_STOP) / 2 - 1
        .addr   take_over
        .endrepeat

cut_short:
        .byte   0

.proc take_over
        sei
        ldx     #$ff
        txs
        jsr     RESTOR
        lda     cut_short
        bne     move_loader
        jmp     unpack

move_loader:
        ldx     #0
copy:
        .repeat 4, page
        lda     __LOADER_LOAD__ + page * 256,x
        sta     __LOADER_RUN__ + page * 256,x
        .endrepeat
        inx
        bne     copy
        jmp     loader
.endproc

;; Starts the game from a copy of this file at BASIC_START. Works wherever it is.
.proc unpack_relocated
        lda     #<(__CODE_LOAD__ + RELOCATION)
        ldx     #>(__CODE_LOAD__ + RELOCATION)
        jmp     unpack_from + RELOCATION
.endproc
