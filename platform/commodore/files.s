;; A slot is a file, RECORDS A for the first, on the drive that the game came from. Only the KERNAL's
;; calls are used, so any drive will do.
;;
;; While a 1541 writes a file, its map on the disk shows the whole track as taken, and a power cut
;; would leave it so. A slot is therefore replaced under other names, which tell the next save to have
;; the disk validated: the old file becomes RECORDS-A, and the new one is RECORDS+A until it is whole.
;; "@0:" is no help, since it can corrupt a 1541's disk.

        .include "files.inc"
        .include "seam.inc"

DATA_CHANNEL    = 2
END_OF_FILE     = $40
VERSION_1_SIZE  = 160

;; What stands before a slot's letter
USUAL           = ' '
OLD             = '-'
NEW             = '+'
ANY             = '?'

;; The drive's answers, as decimal digits
DOS_FIRST_ERROR = $20
DOS_NO_SYNC     = $21
DOS_PROTECTED   = $26
DOS_UNCLOSED    = $60
DOS_NOT_FOUND   = $62
DOS_OTHER_TYPE  = $64
DOS_NO_TRACK    = $67           ; a 1541 with no free block says this
DOS_DISK_FULL   = $72
DOS_NOT_READY   = $74

        .bss
drive_answer:   .res 1
position:       .res 1
unclosed:       .res 1          ; negative once a read has met a file that was never closed

        .data
drive_device:   .byte FIRST_DRIVE

;; Every command is the start of this, and a file's name is its end.
verb:           .byte "R0:RECORDS"
to_mark:        .byte "-"
to_letter:      .byte "A"
SCRATCH_LENGTH = * - verb
                .byte "="
file:           .byte "0:RECORDS"
mark:           .byte " "
letter:         .byte "A"
RENAME_LENGTH = * - verb
                .byte ",S,"
direction:      .byte "R"
FILE_LENGTH = * - file

        .segment "PORT_DATA"
answers:        .byte DOS_NOT_FOUND, DOS_NOT_READY, DOS_NO_SYNC, DOS_PROTECTED
                .byte DOS_DISK_FULL, DOS_NO_TRACK, DOS_OTHER_TYPE
statuses:       .byte STORAGE_EMPTY, STORAGE_ABSENT, STORAGE_ABSENT, STORAGE_PROTECTED
                .byte STORAGE_FULL, STORAGE_FULL, STORAGE_FOREIGN
KNOWN_ANSWERS = * - statuses

        .code

;; The port makes storage_read of this.
;; in: A = slot    out: A = status
.proc read_slot_file
        jsr     begin
        bne     leave
        jsr     read_slot
leave:  jmp     leave_kernal
.endproc

;; in: A = slot    out: A = status
.proc _storage_write
        jsr     begin
        bne     leave
        jsr     set_aside
        bne     leave
        jsr     write_new
        pha
        beq     written
        lda     #'I'            ; after a failed write, a 1541's map of free blocks is not the disk's
        jsr     order_whole_disk
        lda     #NEW
        jsr     scratch
        ldx     #OLD
        jsr     restore
        pla
        bne     leave
written:
        pla
        lda     #OLD
        jsr     scratch
        bne     leave
        ldx     #NEW
        jsr     restore
        lda     #STORAGE_OK
leave:  jmp     leave_kernal
.endproc

;; in: A = slot    out: as enter_kernal
.proc begin
        clc
        adc     #'A'
        sta     letter
        sta     to_letter
        lda     #0
        sta     position
        jmp     enter_kernal
.endproc

;; A file is ours if it has the size of a block, or is shorter and begins like one.
;; out: A = status
.proc read_slot
        jsr     open_slot
        beq     next
        ldx     drive_answer
        cpx     #DOS_UNCLOSED
        bne     done
        ror     unclosed        ; the carry is set
done:   rts

next:   jsr     read_byte
        ldx     position
        bcs     ended
        cpx     #STORAGE_SIZE
        beq     foreign
        sta     _storage_block,x
        inc     position
        bne     next
ended:  cpx     #STORAGE_SIZE
        beq     ours
        cpx     #VERSION_1_SIZE
        beq     ours
        ldx     #0
        jsr     peek_block
        cmp     #'L'
        bne     foreign
        inx
        jsr     peek_block
        cmp     #'W'
        bne     foreign
ours:   jmp     succeed
foreign:
        lda     #STORAGE_FOREIGN
        rts
.endproc

;; Gives the slot's file its old name, after clearing up whatever a power cut has left.
;; out: A = status, with Z set for STORAGE_OK
.proc set_aside
        asl     unclosed
        bcs     clear_up
        jsr     retire
        beq     done
        cmp     #STORAGE_EMPTY
        beq     look
        cmp     #STORAGE_FAILED
        bne     done
look:   jsr     open_slot
        cmp     #STORAGE_EMPTY
        beq     ready
clear_up:
        lda     #'V'
        jsr     order_whole_disk
        bne     done
        lda     #OLD
        jsr     scratch
        lda     #NEW
        jsr     scratch
        jsr     retire
ready:  lda     #STORAGE_OK
done:   rts
.endproc

;; in: the command channel open    out: A = status, with Z set for STORAGE_OK
.proc write_new
        jsr     close_file
        lda     #NEW
        ldx     #'W'
        jsr     name_file
        jsr     open_file
        jsr     ask_drive
        bne     done
        ldx     #DATA_CHANNEL
        jsr     CHKOUT
        bcs     verdict
next:   ldx     position
        jsr     peek_block
        jsr     CHROUT
        inc     position
        ldx     position
        cpx     #STORAGE_SIZE
        bne     next
        jsr     CLRCHN
        jsr     close_file
verdict:
        jmp     ask_drive
done:   rts
.endproc

;; ---- Commands ----

;; Gives a file its usual name. A read finds it by any, so nobody waits for the drive.
;; in: X = the mark that it has
.proc restore
        lda     #USUAL
        jsr     spell_rename
        jsr     open_command
        jmp     CLALL
.endproc

;; in: A = the new mark, X = the old    out: A = length, XY = address
spell_rename:
        stx     mark
        ldx     #'R'
        ldy     #RENAME_LENGTH
;; in: A = the first mark, X = the command's letter, Y = its length
spell:  sta     to_mark
        stx     verb
        tya
        ldx     #<verb
        ldy     #>verb
        rts

;; These four return as ask_drive does.
retire: lda     #OLD
        ldx     #USUAL
        jsr     spell_rename
        bne     command_drive
;; in: A = the file's mark
scratch:
        ldx     #'S'
        ldy     #SCRATCH_LENGTH
        bne     order
;; in: A = the command's letter
order_whole_disk:
        tax
        ldy     #1
order:  jsr     spell
;; in: A = length, XY = address
command_drive:
        jsr     open_command
        jmp     ask_if_there

;; ---- Channels ----

;; in: A = mark, X = 'R' or 'W'    out: A = length, XY = address
.proc name_file
        sta     mark
        stx     direction
        lda     #FILE_LENGTH
        ldx     #<file
        ldy     #>file
        rts
.endproc

open_slot:
        lda     #ANY
        ldx     #'R'
        jsr     name_file

;; The file is opened first: only a name reaches the bus, and talking to nobody would hang.
;; in: A = length, XY = address    out: as ask_drive, and then read_byte may be called
.proc open_to_read
        jsr     SETNAM
        jsr     close_all
        jsr     open_named_file
        bcs     no_drive
        lda     #0
        jsr     SETNAM
        jsr     open_named_command
        jsr     ask_drive
        bne     done
        ldx     #DATA_CHANNEL
        jsr     CHKIN
        bcs     no_drive
        lda     #STORAGE_OK
done:   rts
.endproc

ask_if_there:
        bcs     no_drive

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
        sta     drive_answer
        jsr     CHRIN
        and     #$0f
        ora     drive_answer
        sta     drive_answer
rest:   jsr     READST
        bne     ended
        jsr     CHRIN
        jmp     rest
ended:  pha
        jsr     CLRCHN
        pla
        cmp     #END_OF_FILE
        bne     no_drive

        lda     drive_answer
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

;; in: A = length, XY = address of the name or command    out: carry set if no drive answers
open_command:
        jsr     SETNAM
        jsr     close_all
open_named_command:
        lda     #COMMAND_CHANNEL
        bne     open_channel
open_file:
        jsr     SETNAM
open_named_file:
        lda     #DATA_CHANNEL
open_channel:
        tay
        ldx     drive_device
        jsr     SETLFS
        jmp     OPEN

;; out: A, or the carry set if the file has ended
.proc read_byte
        jsr     READST
        cmp     #1
        bcs     done
        jsr     CHRIN
        clc
done:   rts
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
