;; The two slots are two files on the drive that the game came from. Only the KERNAL's calls are
;; used, so any drive will do. A file is scratched and written anew: "@0:" can corrupt a 1541's disk.

        .include "hardware.inc"
        .include "kernal.inc"
        .include "seam.inc"
        .import sound_start, _scratch_first, _scratch_second

DATA_CHANNEL    = 2
END_OF_FILE     = $40
BUS_AT_REST     = $c0           ; CLOCK and DATA, in CIA2_PRA
PATIENCE        = 120           ; frames
SETTLING        = 3

        .assert _scratch_first = $fd00, error, "RESTOR writes to the RAM under its table, at $fd30"

;; The drive's answers, as decimal digits
DOS_FIRST_ERROR = $20
DOS_NO_SYNC     = $21
DOS_PROTECTED   = $26
DOS_UNCLOSED    = $60
DOS_NOT_FOUND   = $62
DOS_DISK_FULL   = $72
DOS_NOT_READY   = $74

        .segment "TOP"
other_zero_page:
        .res    256 - KERNAL_ZERO_PAGE  ; the KERNAL's, or while it is in, the game's

;; No rider thinks while the block is in use. It lies under the KERNAL.
_storage_block  := _scratch_second

        .data
boot_device:    .byte FIRST_DRIVE
position:       .byte 0
answer:         .byte 0
unclosed:       .byte 0         ; negative once a read has met a file that was never closed

scratch:        .byte "S"
file:           .byte "0:RECORDS "
letter:         .byte "A"
SCRATCH_LENGTH = * - scratch
                .byte ",S,"
direction:      .byte "R"
FILE_LENGTH = * - file

        .segment "PORT_DATA"
validate:       .byte "V"
initialise:     .byte "I"

answers:        .byte DOS_NOT_FOUND, DOS_NOT_READY, DOS_NO_SYNC, DOS_PROTECTED, DOS_DISK_FULL
statuses:       .byte STORAGE_EMPTY, STORAGE_ABSENT, STORAGE_ABSENT, STORAGE_PROTECTED, STORAGE_FULL
KNOWN_ANSWERS = * - statuses

        .code

;; Notes the drive that was used last, if it was a drive, and puts the KERNAL's variables away.
.proc storage_start
        lda     DEVICE
        cmp     #FIRST_DRIVE
        bcc     done
        cmp     #31
        bcs     done
        sta     boot_device
done:
.endproc

.proc swap_zero_page
        ldx     #KERNAL_ZERO_PAGE
next:   ldy     0,x
        lda     other_zero_page - KERNAL_ZERO_PAGE,x
        sta     0,x
        tya
        sta     other_zero_page - KERNAL_ZERO_PAGE,x
        inx
        bne     next
        rts
.endproc

;; in: A = slot    out: A = status
.proc _storage_read
        ldx     #'R'
        jsr     enter_kernal
        bne     leave_kernal
        jsr     read_slot
        jmp     leave_kernal
.endproc

;; in: A = slot    out: A = status
.proc _storage_write
        ldx     #'W'
        jsr     enter_kernal
        bne     leave_kernal
        jsr     write_slot
        pha
        cmp     #STORAGE_PROTECTED
        bcc     leave
        jsr     close_all       ; after a failed write, a 1541's map of free blocks is not the disk's
        ldx     #<initialise
        ldy     #>initialise
        lda     #1
        jsr     open_command
leave:  pla
        jmp     leave_kernal
.endproc

;; Stops the frame interrupt and brings the KERNAL in, with its own vectors: a cartridge's hooks
;; may lead into memory that is now the game's.
;; in: A = slot, X = 'R' or 'W'    out: A = status, with Z set for STORAGE_OK
.proc enter_kernal
        clc
        adc     #'A'
        sta     letter
        stx     direction
        io_in
        lda     #0
        sta     VIC_IRQ_MASK
        sta     VIC_SPRITES_ON  ; their fetches would upset the bus's timing
        sta     position
        jsr     sound_start
        jsr     swap_zero_page
        jsr     take_vectors    ; the link's bytes may lie on the KERNAL's
        hold_nmi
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
        jmp     no_drive
free:   dex
        bne     frame
        txa
        rts
.endproc

.proc close_all
        jsr     CLRCHN
        jsr     close_file
        lda     #COMMAND_CHANNEL
        jmp     CLOSE
.endproc

.proc close_file
        lda     #DATA_CHANNEL
        jmp     CLOSE
.endproc

;; in: A = length, XY = address of the name or command    out: carry set if no drive answers
open_command:
        jsr     SETNAM
        lda     #COMMAND_CHANNEL
        bne     open_channel
open_file:
        lda     #FILE_LENGTH
        ldx     #<file
        ldy     #>file
        jsr     SETNAM
        lda     #DATA_CHANNEL
open_channel:
        tay
        ldx     boot_device
        jsr     SETLFS
        jmp     OPEN

;; Reads the open command channel.
;; out: A = status, with Z set for STORAGE_OK
.proc ask_drive
        ldx     #COMMAND_CHANNEL
        jsr     CHKIN
        bcs     no_drive
        jsr     CHRIN
        asl     a
        asl     a
        asl     a
        asl     a
        sta     answer
        jsr     CHRIN
        and     #$0f
        ora     answer
        sta     answer
rest:   jsr     READST
        bne     ended
        jsr     CHRIN
        jmp     rest
ended:  pha
        jsr     CLRCHN
        pla
        cmp     #END_OF_FILE
        bne     no_drive

        lda     answer
        cmp     #DOS_FIRST_ERROR
        bcc     succeed
        ldx     #KNOWN_ANSWERS - 1
find:   cmp     answers,x
        beq     known
        dex
        bpl     find
        bmi     fail
known:  lda     statuses,x
        rts
.endproc

no_drive:
        lda     #STORAGE_ABSENT
        rts
fail:   lda     #STORAGE_FAILED
        rts
succeed:
        lda     #STORAGE_OK
        rts

;; The file is opened first: only a name reaches the bus, and talking to nobody would hang.
;; out: A = status
.proc read_slot
        jsr     open_file
        bcs     no_drive
        lda     #0
        jsr     open_command
        jsr     ask_drive
        beq     opened
        ldx     answer
        cpx     #DOS_UNCLOSED
        bne     done
        ror     unclosed        ; the carry is set
done:   rts

opened: ldx     #DATA_CHANNEL
        jsr     CHKIN
        bcs     no_drive
next:   jsr     READST
        bne     succeed         ; a short file; its checksum tells whether it is whole
        jsr     CHRIN
        jsr     advance
        sta     _storage_block-1,x
        bne     next
        beq     succeed
.endproc

;; Scratching a file that was never closed would free the blocks that its stray link points at, so
;; the drive validates the disk instead.
;; out: A = status
.proc write_slot
        asl     unclosed
        bcc     remove
        ldx     #<validate
        ldy     #>validate
        lda     #1
        jsr     open_command
        bcs     no_drive
        jsr     close_all
remove: ldx     #<scratch
        ldy     #>scratch
        lda     #SCRATCH_LENGTH
        jsr     open_command
        bcs     no_drive
        jsr     ask_drive
        bne     done
        jsr     open_file
        jsr     ask_drive
        bne     done
        ldx     #DATA_CHANNEL
        jsr     CHKOUT
        bcs     verdict
next:   ldx     position
        sei
        dec     CPU_PORT        ; RAM_AND_IO
        lda     _storage_block,x
        inc     CPU_PORT
        jsr     CHROUT
        jsr     advance
        bne     next
        jsr     CLRCHN
        jsr     close_file
verdict:
        jmp     ask_drive
done:   rts
.endproc

;; out: X = the new position, with Z set at the end of the block    keeps: A
.proc advance
        inc     position
        ldx     position
        cpx     #STORAGE_SIZE
        rts
.endproc
