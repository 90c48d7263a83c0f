;; Brings the KERNAL in for platform/commodore/files.s, and takes it out again.

        .include "hardware.inc"
        .include "kernal.inc"
        .include "seam.inc"
        .import sound_start, _scratch_first, _scratch_second

BUS_AT_REST     = $c0           ; CLOCK and DATA, in CIA2_PRA
PATIENCE        = 120           ; frames
SETTLING        = 3

        ;; RESTOR writes to the RAM under its table, at $fd30, so the maps have nothing lasting there.
        .assert _scratch_first <= $fd00 && _scratch_second <> $fd00, error, "RESTOR would spoil the block"

;; No rider thinks while the block is in use. It lies under the KERNAL.
_storage_block  := _scratch_second

        .code

;; Stops the frame interrupt and brings the KERNAL in, with its own vectors: a cartridge's hooks
;; may lead into memory that is now the game's.
;; out: A = status, with Z set for STORAGE_OK
.proc enter_kernal
        io_in
        lda     #0
        sta     VIC_IRQ_MASK
        sta     VIC_SPRITES_ON  ; their fetches would upset the bus's timing
        hold_nmi                ; early: its own NMI goes to an open line's code, which the KERNAL hides
        jsr     sound_start
        jsr     swap_zero_page
        lda     #KERNAL_AND_IO
        sta     CPU_PORT
        jsr     RESTOR
        lda     #0
        jsr     SETMSG
        jsr     CLALL
        jmp     await_bus
.endproc

;; in: A = status    out: the same, in AX
.proc leave_kernal
        pha
        jsr     close_all
        sei
        lda     #RAM_AND_IO
        sta     CPU_PORT
        jsr     swap_zero_page
        jsr     start_interrupts
        io_out
        pla
        ldx     #0
        rts
.endproc

;; A 1541 holds the bus through its power-on test, and hangs the KERNAL if it is called then. One
;; that is switched off may hold it for good.
;; out: A = status, with Z set for STORAGE_OK
.proc await_bus
        ldy     #PATIENCE
held:   ldx     #SETTLING
frame:  bit     VIC_CONTROL_Y   ; bit 7 is the raster line's ninth
        bmi     frame
bottom: bit     VIC_CONTROL_Y
        bpl     bottom
        lda     CIA2_PRA
        cmp     #BUS_AT_REST
        bcs     free
        dey
        bne     held
        lda     #STORAGE_ABSENT
        rts
free:   dex
        bne     frame
        txa
        rts
.endproc

;; in: X = offset    out: A    keeps: X
.proc peek_block
        sei
        dec     CPU_PORT        ; RAM_AND_IO
        lda     _storage_block,x
        inc     CPU_PORT
        rts
.endproc
