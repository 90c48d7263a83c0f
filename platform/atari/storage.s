;; The records: on the disk that the game booted from, and on no other.
;; A slot's two sectors hold its first 128 bytes and its last 128, so neither needs a buffer.

        .include "port.inc"
        .include "disk.inc"
        .import sound_start

WRITE_PROTECTED = $08           ; in a drive's first status byte

last_bytes      = _storage_block + STORAGE_SIZE - SECTOR_SIZE

        .assert STORAGE_SIZE >= SECTOR_SIZE && STORAGE_SIZE < 2 * SECTOR_SIZE, error

        .bss
_storage_block: .res STORAGE_SIZE
first_sector:   .res SECTOR_SIZE
disk_busy:      .res 1
sector:         .res 1
command:        .res 1

        .rodata
signature:      .byte SIGNATURE

        .code

;; in: A = slot    out: A = status
.proc _storage_read
        ldy     #SIO_READ
        jsr     use_disk
        cmp     #STORAGE_OK
        bne     done
        ldy     #STORAGE_SIZE
scan:   lda     _storage_block - 1,y
        bne     written
        dey
        bne     scan
        lda     #STORAGE_EMPTY
        rts
written:
        lda     #STORAGE_OK
done:   rts
.endproc

;; in: A = slot    out: A = status
.proc _storage_write
        ldy     #SIO_WRITEV
.endproc

;; SIO takes two of POKEY's channels for its clock, so the sound stops meanwhile.
;; in: A = slot; Y = command    out: A = status; X = 0
.proc use_disk
        asl     a
        adc     #RECORDS_SECTOR
        sta     sector
        sty     command
        lda     #STORAGE_NONE
        ldx     boot_drive
        beq     done
        stx     DUNIT
        inc     disk_busy
        jsr     sound_start
        cli
        jsr     transfer
        sei
        pha
        jsr     sound_start
        pla
        ldx     #0
        stx     disk_busy
done:   rts
.endproc

;; out: A = status
.proc transfer
        lda     #SIO_READ
        sta     DCOMND
        lda     #1
        ldx     #>first_sector
        ldy     #<first_sector
        jsr     call_drive
        bmi     absent
        ldx     #.strlen(SIGNATURE) - 1
check:  lda     first_sector + SIGNATURE_AT,x
        cmp     signature,x
        bne     absent
        dex
        bpl     check

        lda     command
        sta     DCOMND
        lda     sector
        ldx     #>_storage_block
        ldy     #<_storage_block
        jsr     call_drive
        bmi     explain
        inc     sector
        lda     sector
        ldx     #>last_bytes
        ldy     #<last_bytes
        jsr     call_drive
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

;; in: A = sector; X, Y = the buffer's high and low bytes    out: N set on an error
.proc call_drive
        sta     DAUX1
        stx     DBUFHI
        sty     DBUFLO
        lda     #0
        sta     DAUX2
        jsr     DSKINV
        tya
        rts
.endproc
