;; Reads a part from the file of its name, which tools/pack/part.c describes, and unpacks it as it
;; comes, as boot/loader.s does the game. It comes from boot/drive.s if the drive can run that, and if
;; not, or if anything goes wrong, through the KERNAL.

        .include "hardware.inc"
        .include "kernal.inc"
        .include "../commodore/decode.inc"
        .include "boot/protocol.inc"
        .include "parts/parts.inc"
        .include "seam.inc"
        .import _PART_NAMES, _scratch_second

NEW_LINE        = $0a
LONGEST_NAME    = 8

sector_buffer   = _scratch_second
SUMS            = sector_buffer + PAYLOAD_AT
PIECE           = SUMS + 2
PIECE_SIZE      = SECTOR_PAYLOAD - 2

;; In the first piece, after the mark
FILE_SECTORS    = PIECE + MARK_SIZE
FILE_ADDRESS    = FILE_SECTORS + 1
PACKED_ADDRESS  = FILE_ADDRESS + 2

destination     = KERNAL_SPARE
sums            = KERNAL_SPARE + 2

        .bss
part:           .res 1
name_length:    .res 1
is_fast:        .res 1          ; in bit 7
sectors_left:   .res 1
stack_before:   .res 1

        .data
wake:   .byte   WAKE_COMMAND
name:   .res    LONGEST_NAME

        .segment "PORT_DATA"
start:  .byte   START_COMMAND
START_LENGTH = * - start

        .segment "FROM_DISK_CODE"

;; The gates call this only for the part that part_reach() has just failed to reach.
;; out: A = PartStatus
.proc _part_load
next:   jsr     choose_file
        beq     done
        jsr     load_file
        .assert PART_OK = 0, error
        tay
        beq     next
done:   ldx     #0
        rts
.endproc

;; in: X = file    out: A = PartStatus
.proc load_file
        stx     part
        jsr     copy_name
        jsr     enter_kernal
        bne     no_disk
        jsr     read_quickly
        beq     leave
        lda     name_length
        ldx     #<name
        ldy     #>name
        jsr     open_to_read
        beq     opened
        cmp     #STORAGE_ABSENT
        beq     no_disk
        cmp     #STORAGE_EMPTY
        bne     damaged
        lda     #PART_MISSING
        bne     leave
no_disk:
        lda     #PART_NO_DISK
        bne     leave
damaged:
        lda     #PART_DAMAGED
        bne     leave
opened: jsr     read_part
leave:  jmp     leave_kernal
.endproc

;; in: X = part
.proc copy_name
        ldy     #0
line:   stx     sectors_left
        ldx     #<-1
letter: inx
        lda     _PART_NAMES,y
        sta     name,x
        iny
        cmp     #NEW_LINE
        bne     letter
        stx     name_length
        ldx     sectors_left
        dex
        bpl     line
        rts
.endproc

;; out: A = 0 with Z set if the part has come
.proc read_quickly
        lda     name_length
        clc
        adc     #name - wake
        ldx     #<wake
        ldy     #>wake
        jsr     command_drive
        lda     drive_answer
        eor     #READY_STATUS
        bne     done
        lda     #START_LENGTH
        ldx     #<start
        ldy     #>start
        jsr     open_command
        sei
        jsr     begin_transfer
        dec     is_fast
        jsr     read_part
        inc     is_fast
        pha
        jsr     end_transfer
        jsr     CLALL           ; to close the channel would be to wait while the drive tidies up
        pla
done:   rts
.endproc

;; out: A = PartStatus
.proc read_part
        tsx
        stx     stack_before
        dec     CPU_PORT        ; RAM_AND_IO
        lda     part
        sta     sums
        lda     #0
        sta     sums+1
        jsr     fetch_sector
        ldx     #MARK_SIZE - 1
mark:   lda     PIECE,x
        cmp     build_mark,x
        bne     other_build
        dex
        bpl     mark
        jsr     check_piece

        ldx     part
        jsr     spoil_window
        lda     part_first_page,x
        sta     decode_target+1
        lda     #0
        sta     decode_target
        lda     FILE_SECTORS
        sta     sectors_left
        ldx     #1
address:
        lda     FILE_ADDRESS,x
        sta     destination,x
        lda     PACKED_ADDRESS,x
        sta     decode_source,x
        dex
        bpl     address
        bit     is_fast
        bpl     unpack
        watch_bus look_at_bus
unpack: jsr     keep_piece
        io_out
        cli
        jsr     decode
        ldx     part
        jsr     note_file
        lda     #PART_OK
        beq     finish
.endproc

other_build:
        lda     #PART_OTHER_BUILD
        bne     finish
damaged:
        lda     #PART_DAMAGED
;; Returns from read_part, from any depth.
;; in: A = PartStatus
finish: sei
        ldx     #KERNAL_AND_IO
        stx     CPU_PORT
        stop_watching_bus
        ldx     stack_before
        txs
        rts

.proc look_at_bus
        bus_interrupt take_next
.endproc

;; keeps: X, Y
.proc decode_starved
        bit     is_fast
        bmi     done
        io_in
        jsr     take_next
        io_out
done:   rts
.endproc

;; in: RAM_AND_IO    keeps: A, X, Y
.proc take_next
        pha
        txa
        pha
        tya
        pha
        jsr     fetch_sector
        jsr     check_piece
        jsr     keep_piece
        pla
        tay
        pla
        tax
        pla
        rts
.endproc

.proc fetch_sector
        bit     is_fast
        bpl     slowly
        jsr     receive_sector
        bne     damaged
        rts

slowly: inc     CPU_PORT        ; KERNAL_AND_IO
        ldy     #PAYLOAD_AT
byte:   jsr     read_byte
        bcs     damaged
        sta     sector_buffer,y
        iny
        bne     byte
        dec     CPU_PORT
        rts
.endproc

.proc check_piece
        ldy     #PIECE_SIZE
        ldx     sums
add:    txa
        clc
        adc     PIECE - 1,y
        tax
        adc     sums+1
        sta     sums+1
        dey
        bne     add
        stx     sums
        cpx     SUMS
        bne     damaged
        cmp     SUMS+1
        bne     damaged
        rts
.endproc

.proc keep_piece
        io_out
        ldy     #PIECE_SIZE
copy:   lda     PIECE - 1,y
        dey
        sta     (destination),y
        bne     copy
        io_in
        lda     destination
        clc
        adc     #PIECE_SIZE
        sta     destination
        bcc     moved
        inc     destination+1
moved:  lda     destination+1
        dec     sectors_left
        bne     note
        stop_watching_bus
        lda     #ALL_ARRIVED
note:   sta     decode_arrived
        rts
.endproc
