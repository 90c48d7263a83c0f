;; Brings the KERNAL in and takes it out again, for platform/commodore/files.s and for kernal.h.

        .include "hardware.inc"
        .include "kernal.inc"
        .include "seam.inc"
        .include "../commodore/serial.inc"
        .import sound_start, _scratch_second, __BSS_RUN__, __BSS_SIZE__
        .export _kernal_sector, _part_heading, _kernal_open, _kernal_read_sector, _kernal_close

        .assert __BSS_RUN__ + __BSS_SIZE__ <= ROM_START, lderror, "the ROMs would hide the port"

;; No rider thinks while these are in use. They lie under the KERNAL.
_storage_block  := _scratch_second
_kernal_sector  := _scratch_second
_part_heading   := _kernal_sector

_storage_read   := read_slot_file

        .bss
line_command:   .res 1

        .code

;; Stops both interrupts, and brings the KERNAL in with its own vectors. An open line stays up.
;; out: A = STORAGE_OK, with Z set
.proc enter_kernal
        sei
        lda     #0
        sta     TED + Ted_interrupts
        lda     #$ff
        sta     TED + Ted_causes
        lda     ACIA_COMMAND
        sta     line_command
        and     #TERMINAL_READY
        ora     #QUIET & ~TERMINAL_READY
        sta     ACIA_COMMAND
        bit     ACIA_STATUS
        jsr     sound_start
        jsr     rom_in
        jsr     RESTOR
        lda     #0
        jsr     SETMSG
        jsr     CLALL
        lda     #STORAGE_OK
        rts
.endproc

.proc _kernal_close
        jsr     rom_in
        .assert * = leave_kernal, error, "kernal_close must fall into leave_kernal"
.endproc

;; in: A = status    out: the same, in AX
.proc leave_kernal
        pha
        jsr     close_all
        jsr     rom_out
        lda     line_command
        sta     ACIA_COMMAND
        jsr     start_interrupts
        pla
        rts
.endproc

.proc rom_in
        jsr     swap_zero_page
        sta     ROM_IN
        rts
.endproc

;; in: A = the name's length    out: AX = status
.proc _kernal_open
        pha
        jsr     enter_kernal
        pla
        ldx     #<_kernal_sector
        ldy     #>_kernal_sector
        jsr     open_to_read
        .assert * = rom_out, error, "kernal_open must fall into rom_out"
.endproc

;; out: X = 0    keeps: A
.proc rom_out
        sei
        sta     ROM_OUT
        pha
        jsr     swap_zero_page
        pla
        rts
.endproc

.proc _kernal_read_sector
        jsr     rom_in
        ldy     #0
next:   jsr     read_byte
        bcs     ended
        sta     _kernal_sector,y
        iny
        cpy     #KERNAL_SECTOR_SIZE
        bne     next
        tya
        bne     rom_out
ended:  lda     #0
        beq     rom_out
.endproc

;; in: X = offset    out: A    keeps: X
.proc peek_block
        sta     ROM_OUT
        lda     _storage_block,x
        sta     ROM_IN
        rts
.endproc
