;; Brings a part to the window, from the RAM under the OS or from the disk.
;;
;; The game starts with part 0, the largest, and any other displaces its first pages. With 64 KB those
;; wait under the OS, and on their way back the other takes their place there. With 48 KB they are
;; read from the disk again, and until then COLDST makes RESET boot it.

        .include "port.inc"
        .include "disk.inc"
        .include "under_os.inc"
        .import _scratch_first, _scratch_second
        .importzp ptr1, ptr2, tmp1, tmp2, tmp3, tmp4

REFUSED         = 139           ; by a drive, for a sector that its disk does not have

directory       = _scratch_first + DIRECTORY_AT         ; as disk_open leaves it
buffer          = _scratch_second
wanted          = tmp1
sectors_left    = tmp2
sum_low         = tmp3
sum_high        = tmp4

        .segment "HANDOVER"
handover:       .tag Handover
in_window:      .byte 0         ; a part, or NO_PART

        .code

;; in: A = part    out: A = whether it is in the window
.proc _part_reach
        sta     wanted
        ldx     handover + Handover::spare_pages
        beq     compare
        cmp     in_window
        beq     compare
        tay
        beq     swap
        lda     in_window
        bne     compare
swap:   jsr     exchange
compare:
        ldx     #0
        lda     wanted
        cmp     in_window
        beq     reached
        txa
        rts
reached:
        lda     #1
        rts
.endproc

;; The interrupts need the OS, so the screen goes dark and the sound stops.
.proc exchange
        jsr     tile_queue_darken
        lda     #0
        sta     NMIEN
        jsr     sound_start
        inc     COLDST
        jsr     point_at_window
        ldx     handover + Handover::spare_pages
        exchange_under_os ptr1, ptr2
        lda     in_window
        ldx     handover + Handover::spare_part
        stx     in_window
        sta     handover + Handover::spare_part
        dec     COLDST
        lda     #BOTH_NMIS
        sta     NMIEN
        rts
.endproc

;; out: ptr1    keeps: X
.proc point_at_window
        lda     #<WINDOW
        sta     ptr1
        lda     #>WINDOW
        sta     ptr1+1
        rts
.endproc

;; in: A = part    out: A = status
.proc _part_load
        sta     wanted
        jsr     disk_open
        beq     opened
        .assert STORAGE_NONE - 1 = PART_NO_ROOM && STORAGE_ABSENT - 1 = PART_NO_DISK, error
        tax
        dex
        txa
        bne     close
opened: jsr     read
close:  jmp     disk_close
.endproc

;; out: A = status
.proc read
        ldx     #1
build:  lda     directory + Directory::build,x
        cmp     handover + Handover::build,x
        bne     other_build
        dex
        bpl     build
        .assert NO_PART = $ff, error
        stx     in_window
        lda     handover + Handover::spare_pages
        bne     first_part_is_safe
        lda     #1
        sta     COLDST
first_part_is_safe:
        jsr     read_sectors
        bmi     failed

        ldx     wanted          ; a disk can be changed between two sectors, too
        lda     directory + Directory::sum_low,x
        cmp     sum_low
        bne     damaged
        lda     directory + Directory::sum_high,x
        cmp     sum_high
        bne     damaged
        stx     in_window
        txa
        bne     done
        sta     COLDST
done:   lda     #PART_OK
        rts

other_build:
        lda     #PART_OTHER_BUILD
        rts
failed: lda     #PART_MISSING
        cpy     #REFUSED
        beq     missing
damaged:
        lda     #PART_DAMAGED
missing:
        rts
.endproc

;; Adds up what it reads, as parts/sum.awk does.
;; out: N set on an error, and Y = the OS's code for it
.proc read_sectors
        jsr     point_at_window
        ldx     wanted
        lda     directory + Directory::sectors,x
        sta     sectors_left
        lda     directory + Directory::first_high,x
        sta     DAUX2
        lda     directory + Directory::first_low,x
        ldx     #0
        stx     sum_low
        stx     sum_high

sector: ldx     #>buffer
        ldy     #<buffer
        jsr     disk_sector
        bmi     done
        ldy     #0
        clc
byte:   lda     buffer,y
        sta     (ptr1),y
        adc     sum_low
        sta     sum_low
        adc     sum_high
        sta     sum_high
        iny
        bpl     byte
        tya
        clc
        adc     ptr1
        sta     ptr1
        bcc     next
        inc     ptr1+1
next:   inc     DAUX1
        bne     count
        inc     DAUX2
count:  lda     DAUX1
        dec     sectors_left
        bne     sector
done:   rts
.endproc
