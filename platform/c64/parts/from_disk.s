;; Reads a part from the file of its name: the build's mark, and then whole pages.

        .include "hardware.inc"
        .include "kernal.inc"
        .include "parts/parts.inc"
        .include "seam.inc"
        .import _PART_NAMES

DATA_CHANNEL    = 2
NEW_LINE        = $0a

target          = KERNAL_SPARE

        .bss
part:           .res 1
pages:          .res 1
position:       .res 1
sum:            .res 2

        .code

;; in: A = part    out: A = PartStatus
.proc _part_load
        jsr     choose_part
        stx     part
        jsr     enter_kernal
        bne     no_disk
        jsr     open_part
        bcs     no_disk
        lda     #0
        jsr     open_command
        jsr     ask_drive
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
opened: ldx     #DATA_CHANNEL
        jsr     CHKIN
        bcs     no_disk
        jsr     read_part
leave:  jmp     leave_kernal
.endproc

;; out: carry set if no drive answers
.proc open_part
        ldx     part
        ldy     #0
line:   sty     position
letter: lda     _PART_NAMES,y
        iny
        cmp     #NEW_LINE
        bne     letter
        dex
        bpl     line
        tya
        clc
        sbc     position
        pha
        clc
        lda     #<_PART_NAMES
        adc     position
        tax
        lda     #>_PART_NAMES
        adc     #0
        tay
        pla
        jsr     SETNAM
        lda     #DATA_CHANNEL
        jmp     open_channel
.endproc

;; out: A = PartStatus
.proc read_part
        lda     #0
        sta     position
        sta     target
        sta     sum
        sta     sum+1
mark:   jsr     READST
        bne     damaged
        jsr     CHRIN
        ldx     position
        cmp     build_mark,x
        bne     other_build
        inc     position
        cpx     #MARK_SIZE - 1
        bne     mark

        ldx     part
        jsr     spoil_window
        lda     part_first_page,x
        sta     target+1
        lda     part_pages,x
        sta     pages
byte:   jsr     READST
        bne     damaged
        jsr     CHRIN
        ldy     #0
        sei
        dec     CPU_PORT
        io_out
        sta     (target),y
        io_in
        inc     CPU_PORT
        clc
        adc     sum
        sta     sum
        adc     sum+1
        sta     sum+1
        inc     target
        bne     byte
        inc     target+1
        dec     pages
        bne     byte

        ldx     part
        cmp     part_sum_high,x
        bne     damaged
        lda     sum
        cmp     part_sum_low,x
        bne     damaged
        jsr     note_part
        lda     #PART_OK
        rts
damaged:
        lda     #PART_DAMAGED
        rts
other_build:
        lda     #PART_OTHER_BUILD
        rts
.endproc
