;; The disk's first file. It loads over the KERNAL's vector for printing, so BASIC's READY starts it.
;;
;; It takes the game's file a sector at a time: from drive.s if the drive can run that, and otherwise
;; through the KERNAL. The first sectors are loader.s, which asks for the rest. Every byte here takes
;; two milliseconds to load, so whatever can wait is there.

        .include "loader.inc"
        .import __LOADER_START__, __LOADER_SIZE__

KERNAL_CHROUT   = $0326
STOCK_STOP      = $f6ed
REM_TOKEN       = $8f
TEXT_OFF        = $0b

;; Logical files, none of which the game uses
WAKE_FILE       = 3
START_FILE      = 4
GAME_FILE       = 5
TRACKS_FILE     = 6

sector_buffer   = PACKED_TOP + 256      ; the last sector runs past the top

        .zeropage
destination:    .res 2          ; of the next sector
is_fast:        .res 1          ; in bit 7
slot_tracks:    .res MAX_FILES - 1

        .segment "STARTADDR"
        .addr   file_start

        .segment "START"
file_start:
        .assert * = KERNAL_CHROUT, lderror, "the vectors have moved"
        .addr   take_over, STOCK_STOP   ; to BASIC, a line's link and its number
        .byte   REM_TOKEN, ' '
        .addr   take_over               ; CLALL's vector, which some BASICs call first
        .byte   0
        .addr   take_over, STOCK_STOP + 1
        basic_sys relocate - file_start + BASIC_START

;; For LOAD without the ",1", and RUN.
.proc relocate
        ldx     #0
copy:   lda     BASIC_START,x
        sta     file_start,x
        lda     BASIC_START + 256,x
        sta     file_start + 256,x
        inx
        bne     copy
        jmp     take_over
.endproc

wake:   .byte   WAKE_COMMAND
name:   .byte   "GAME"
slots:  .byte   ",RECORDS?A,RECORDS?B,RECORDS?C"
tracks: .byte   TRACKS_COMMAND
start:  .byte   START_COMMAND
failure:
        screen_text "LOAD ERROR"
FAILURE_LENGTH = * - failure

.proc take_over
        .assert <take_over, lderror, "to BASIC, this address would end its line"
        sei
        jsr     RESTOR
        lda     #<ignore_nmi
        ldx     #>ignore_nmi
        sta     NMI_VECTOR
        stx     NMI_VECTOR+1
        lda     #ALL_SOURCES_OFF
        sta     CIA1_ICR
        lda     #TEXT_OFF
        sta     VIC_CONTROL_Y
        lda     #tracks - wake
        ldx     #<wake
        ldy     #WAKE_FILE
        jsr     ask
        pha
        jsr     CLRCHN
        pla
        cmp     #'0' + (READY_STATUS >> 4)
        bne     load_slowly
        lda     #start - tracks
        ldx     #<tracks
        ldy     #TRACKS_FILE
        jsr     ask
        sta     slot_tracks
        .repeat ::MAX_FILES - 2, slot
        jsr     CHRIN
        sta     slot_tracks + 1 + slot
        .endrepeat
        jsr     CLRCHN
        lda     #failure - start
        ldx     #<start
        ldy     #START_FILE
        jsr     open
        sei
        jsr     begin_transfer
        lda     #$80
        bne     take_loader
.endproc

;; Starts again from the file's beginning.
.proc load_slowly
        lda     #ALL_ROMS
        sta     CPU_PORT
        lda     #slots - name
        ldx     #<name
        ldy     #GAME_FILE
        jsr     open
        ldx     #GAME_FILE
        jsr     CHKIN
        lda     #0
.endproc

;; in: A = is_fast
.proc take_loader
        sta     is_fast
        lda     #0
        sta     destination
        lda     #>__LOADER_START__
        sta     destination+1
next:   jsr     take_sector
        lda     destination
        cmp     #<__LOADER_SIZE__
        bne     next
        jmp     loader
.endproc

;; Sends a command as `open` does.
;; out: A = the first byte of the answer
.proc ask
        jsr     open
        ldx     destination
        jsr     CHKIN
        jmp     CHRIN
.endproc

;; in: A = the name's length, X = the low byte of its address, Y = logical file
.proc open
        .assert >wake = >failure, lderror, "the names must share a page"
        sty     destination
        ldy     #>wake
        jsr     SETNAM
        ldy     destination
        tya
        cmp     #GAME_FILE
        beq     chosen
        ldy     #COMMAND_CHANNEL
chosen: ldx     DEVICE
        jsr     SETLFS
        jmp     OPEN
.endproc

;; Puts the next sector at `destination`, and moves that on. It does not return from a failure.
;; out: RAM_AND_IO
.proc take_sector
        lda     #RAM_AND_IO
        sta     CPU_PORT
        bit     is_fast
        bpl     slowly
        jsr     receive_sector
        beq     taken
        stop_watching_bus
        jsr     end_transfer
        jmp     load_slowly

slowly: inc     CPU_PORT        ; KERNAL_AND_IO
        ldy     #PAYLOAD_AT
byte:   lda     IO_STATUS
        bne     give_up
        jsr     CHRIN
        sta     sector_buffer,y
        iny
        bne     byte
        dec     CPU_PORT

taken:  io_out
        ldy     #SECTOR_PAYLOAD
copy:   lda     sector_buffer + PAYLOAD_AT - 1,y
        dey
        sta     (destination),y
        bne     copy
        io_in
        lda     destination
        sec
        sbc     #256 - SECTOR_PAYLOAD
        sta     destination
        bcc     done
        inc     destination+1
done:   rts
.endproc

.proc give_up
        ldx     #FAILURE_LENGTH - 1
say:    lda     failure,x
        sta     SCREEN + WORDS_AT,x
        dex
        bpl     say
        lda     #TEXT_ON
        sta     VIC_CONTROL_Y
halt:   bne     halt
.endproc

ignore_nmi:
        rti
