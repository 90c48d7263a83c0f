;; A single-density disk that the OS boots. The XL's has the RAM under the OS too, before its parts.

        .include "loader/loader.inc"
        .include "disk.inc"
        .import __LOADER_START__, __LOADER_SIZE__

LOADER_SECTORS  = 10
PACKED_SECTORS  = (PACKED_SIZE + SECTOR_SIZE - 1) / SECTOR_SIZE
HIGH_SECTOR     = PARTS_SECTOR
HIGH_SECTORS    = HIGH_SIZE / SECTOR_SIZE
SECTORS_A_STEP  = (HIGH_SECTORS + PACKED_SECTORS + STEPS - 1) / STEPS

.macro blank first_sector, next_used
        .res    ((next_used) - (first_sector)) * SECTOR_SIZE, 0
.endmacro

;; One of the directory's arrays.
.macro column entry
        .local  start
start:
next_sector .set HIGH_SECTOR + HIGH_SECTORS
        each_part entry
        .res    MOST_PARTS - (* - start), 0
.endmacro

.macro put_first_low file, count, sum
        .byte   <next_sector
next_sector .set next_sector + count
.endmacro

.macro put_first_high file, count, sum
        .byte   >next_sector
next_sector .set next_sector + count
.endmacro

.macro put_sectors file, count, sum
        .byte   count
.endmacro

.macro put_sum_low file, count, sum
        .byte   <sum
.endmacro

.macro put_sum_high file, count, sum
        .byte   >sum
.endmacro

.macro put_contents file, count, sum
        .incbin file
next_sector .set next_sector + count
.endmacro

        .segment "HEADER"
        .word   $0296, DISK_SECTORS * SECTOR_SIZE / 16, SECTOR_SIZE
        .res    10, 0

        .segment "LOADER"
first_sector:
        .assert * = __LOADER_START__, error, "the boot record must come first"
        .byte   0, LOADER_SECTORS
        .addr   first_sector, COLDSV    ; the game sets its own way back from RESET
        jmp     boot
        .assert * - first_sector = SIGNATURE_AT, error
        .byte   SIGNATURE
        .word   BUILD
        column  put_first_low
        column  put_first_high
        column  put_sectors
        column  put_sum_low
        column  put_sum_high
        .assert * - first_sector = DIRECTORY_AT + .sizeof(Directory), error

.macro read_run first, count
        lda     #<(first)
        ldx     #>(first)
        sta     DAUX1
        stx     DAUX2
        lda     #<(first + count)
        ldx     #>(first + count)
        jsr     read_until
.endmacro

;; The OS has left the number of its boot drive in DUNIT.
.proc boot
        jsr     prepare
        jsr     claim_under_os
.if ::HIGH_SIZE
        lda     handover + Handover::spare_pages
        bne     has_64k
        jmp     too_small
has_64k:
        read_run HIGH_SECTOR, HIGH_SECTORS
        jsr     stop_interrupts
        lda     #<PACKED_AT
        sta     BUFRLO
        lda     #>PACKED_AT
        sta     BUFRHI
        ldx     #UNDER_OS_PAGES
        exchange_under_os BUFRLO, BFENLO
        stx     handover + Handover::spare_pages        ; none is spare
        jsr     allow_interrupts
.endif
        read_run GAME_SECTOR, PACKED_SECTORS
        lda     DUNIT
        sta     handover + Handover::drive
        jmp     unpack
.endproc

;; Reads to PACKED_AT, and moves the progress bar on.
;; in: DAUX1, DAUX2 = the first sector; A, X = the one after the last
.proc read_until
        sta     last_low+1
        stx     last_high+1
        lda     #<PACKED_AT
        ldx     #>PACKED_AT
        sta     DBUFLO
        stx     DBUFHI
next:   jsr     read_sector
        lda     #STEP_DONE
step:   sta     progress
        dec     step_left
        bne     advance
        lda     #SECTORS_A_STEP
        sta     step_left
        inc     step+1
        bne     advance
        inc     step+2

advance:
        lda     DBUFLO
        eor     #SECTOR_SIZE
        sta     DBUFLO
        bne     count
        inc     DBUFHI
count:  inc     DAUX1
        bne     compare
        inc     DAUX2
compare:
        lda     DAUX1
last_low:
        cmp     #0
        lda     DAUX2
last_high:
        sbc     #0
        bcc     next
        rts
.endproc

step_left:      .byte SECTORS_A_STEP

;; Tries until it succeeds, as the OS's own boot does.
.proc read_sector
        lda     #SIO_READ
        sta     DCOMND
        jsr     DSKINV
        tya
        bpl     done
        lda     #<disk_message
        ldx     #>disk_message
        jsr     show_message
        jmp     read_sector
done:   lda     #<loading_message
        ldx     #>loading_message
        jmp     show_message
.endproc

;; The sectors after the loader. The records' are zero, and so is a DOS's count of free sectors.
        .segment "REST"
        .assert __LOADER_SIZE__ = LOADER_SECTORS * SECTOR_SIZE, error
        blank   LOADER_SECTORS + 1, GAME_SECTOR
        .incbin "lightwall.lz4", LZ4_HEADER
        .res    PACKED_SECTORS * SECTOR_SIZE - PACKED_SIZE, 0
        .assert GAME_SECTOR + PACKED_SECTORS <= DOS_SECTOR, error, "the packed game is too big"
        blank   GAME_SECTOR + PACKED_SECTORS, PARTS_SECTOR
.if HIGH_SIZE
        .incbin "lightwall.bin.high"
.endif
next_sector .set HIGH_SECTOR + HIGH_SECTORS
        each_part put_contents
        .assert next_sector <= SHORT_SECTOR, error, "the parts are too big for the disk"
        blank   next_sector, DISK_SECTORS + 1
