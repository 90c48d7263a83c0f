;; Access to a disk of this game's, and to no other.

        .include "port.inc"
        .include "disk.inc"
        .import _scratch_first

TRIES           = 3             ; each of which is two of the OS's own
TIMED_OUT       = 138

sector_one      = _scratch_first        ; no rider thinks during disk access
        assert_sio_buffer sector_one

        .zeropage
disk_busy:      .res 1
tries_left:     .res 1

        .rodata
signature:      .byte SIGNATURE

        .code

;; SIO takes two of POKEY's channels for its clock, so the sound stops until disk_close, which must
;; follow whatever the status.
;; out: A = status, and Z set if it is STORAGE_OK; DCOMND = SIO_READ
.proc disk_open
        lda     handover + Handover::drive
        beq     none
        sta     DUNIT
        jsr     still_prepare
        inc     disk_busy
        jsr     os_in
        jsr     sound_start
        cli
        jsr     _clock_wait     ; in which the OS copies its shadows
        lda     #SIO_READ
        sta     DCOMND
        ldx     #>sector_one
        ldy     #<sector_one
        lda     #0
        sta     DAUX2
        lda     #1
        jsr     disk_sector
        bmi     absent
        ldx     #.strlen(SIGNATURE) - 1
check:  lda     sector_one + SIGNATURE_AT,x
        cmp     signature,x
        bne     absent
        dex
        bpl     check
        lda     #STORAGE_OK
        rts
none:   lda     #STORAGE_NONE
        rts
absent: lda     #STORAGE_ABSENT
        rts
.endproc

;; in: A = status    out: the same, and Z set if it is STORAGE_OK; X = 0
.proc disk_close
        sei
        pha
        ldx     disk_busy
        beq     done
        jsr     sound_start
        jsr     os_out
        ldx     #0
        stx     disk_busy
done:   pla
        rts
.endproc

;; Carries out DCOMND, and tries again after an error. A drive that does not answer at all has been
;; called 28 times by the OS already.
;; in: A, DAUX2 = sector; X, Y = the buffer's high and low bytes    out: N set on an error
.proc disk_sector
        sta     DAUX1
        stx     DBUFHI
        sty     DBUFLO
        lda     #TRIES
        sta     tries_left
try:    jsr     DSKINV
        tya
        bpl     done
        cpy     #TIMED_OUT
        beq     failed
        dec     tries_left
        bne     try
failed: tya
done:   rts
.endproc
