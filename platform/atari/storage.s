;; The storage's slots, on the game's own disk.
;;
;; A long slot's three sectors overlap, so that none needs a buffer. They hold its bytes from 0, those
;; from 32 and its last 128. Release 1.0 knows only the first two, which make up its 160 bytes.

        .include "port.inc"
        .include "disk.inc"
        .import _scratch_second

WRITE_PROTECTED = $08           ; in a drive's first status byte
SECOND_FROM     = 32

;; No rider thinks while the block is in use.
_storage_block  := _scratch_second

        .assert STORAGE_SIZE >= SECOND_FROM + SECTOR_SIZE && STORAGE_SIZE < 2 * SECTOR_SIZE, error
        .assert <_storage_block = 0, lderror, "the block must start a page, so that no sector ends one"
        .assert STORAGE_LONG_SLOTS = 2 && STORAGE_SHORT_SIZE <= SECTOR_SIZE, error
        .assert SHORT_SECTOR + STORAGE_SLOTS - STORAGE_LONG_SLOTS = DISK_SECTORS + 1, error

        .rodata
tail_sector:    .byte TAILS_SECTOR, TAILS_SECTOR + 1
first_sector:   .byte RECORDS_SECTOR, RECORDS_SECTOR + 2

        .zeropage
slot:           .res 1
command:        .res 1

        .code

;; in: A = slot    out: A = status
.proc _storage_read
        ldy     #SIO_READ
        jsr     use_disk
        bne     done
        ldy     #SECTOR_SIZE
scan:   ldx     _storage_block - 1,y
        bne     written
        dey
        bne     scan
        lda     #STORAGE_EMPTY
written:
        ldx     #0
done:   rts
.endproc

;; in: A = slot    out: A = status
.proc _storage_write
        ldy     #SIO_WRITEV
.endproc

;; in: A = slot; Y = command    out: A = status, and Z set if it is STORAGE_OK; X = 0
.proc use_disk
        sta     slot
        sty     command
        jsr     disk_open
        bne     close
        jsr     transfer
close:  jmp     disk_close
.endproc

;; The tail goes first, for on a disk of 1.0's it is blank, and the others must cover it.
;; out: A = status
.proc transfer
        lda     command
        sta     DCOMND
        lda     slot
        cmp     #STORAGE_LONG_SLOTS
        bcc     long
        adc     #<(SHORT_SECTOR - STORAGE_LONG_SLOTS - 1)
        ldy     #>SHORT_SECTOR
        sty     DAUX2
        ldy     #0
        beq     last
long:   tax
        lda     tail_sector,x
        ldy     #STORAGE_SIZE - SECTOR_SIZE
        jsr     move_sector
        bmi     explain
        ldx     slot
        lda     first_sector,x
        ldy     #0
        jsr     move_sector
        bmi     explain
        inc     DAUX1
        lda     DAUX1
        ldy     #SECOND_FROM
last:   jsr     move_sector
        bmi     explain
        lda     #STORAGE_OK
        rts

;; Drives refuse a protected disk with different errors, but all say so in their status.
explain:
        lda     #SIO_STAT
        sta     DCOMND
        jsr     DSKINV
        tya
        bmi     absent
        lda     command
        cmp     #SIO_READ
        beq     failed
        lda     DVSTAT
        and     #WRITE_PROTECTED
        beq     failed
        lda     #STORAGE_PROTECTED
        rts
failed: lda     #STORAGE_FAILED
        rts
absent: lda     #STORAGE_ABSENT
        rts
.endproc

;; in: A, DAUX2 = sector; Y = where in the block it starts
;; out: N set on an error
.proc move_sector
        ldx     #>_storage_block
        jmp     disk_sector
.endproc
