;; A stand-in for the Atari's operating system, as far as a booted program meets it: cold and warm
;; starts, the vertical blank with its shadows and attract mode, and the disk's vectors.
;; The serial bus and a DOS's file reading are served by firmware.lua, through the traps.
;; Assemble with XL = 0 or 1.

        .include "atari.inc"

TRAP_SIO        = $d7f0         ; the answer comes in DSTATS, and the frames that it takes in STATUS
TRAP_SEGMENT    = $d7f1         ; loads up to the next INITAD. STATUS is 0 once the file has ended
TRAP_CLEARED    = $d7f2         ; makes RAM as it is left for a boot, and sets STATUS
TRAP_WAITING    = $d7f3         ; the drive's bytes start to come
TRAP_RECEIVED   = $d7f4         ; they have all come. Changes DSTATS if an interrupt lost one

STARTED         = $5c           ; in PUPBT1
BASIC_OFF       = $02
CARTRIDGE       = $a000
START_WITHOUT_DISK = $04        ; in CARTFG
SCREEN_SIZE     = $03e0         ; the editor's display list and text, at the top of RAM
SECTOR_SIZE     = 128
boot_buffer     = CASBUF + 3

        .segment "FONT"         ; the game's own, in the OS's order, with capitals for small letters
        .incbin "atari/font.tiles", 256, 256
        .repeat 3
        .incbin "atari/font.tiles", 0, 256
        .endrepeat

.macro vector address, routine
        .res    address - $e400 - (* - vectors), 0
        jmp     routine
.endmacro

        .segment "VECTORS"
vectors:
        vector  DSKINV, disk_call
        vector  SIOV, serial_call
        vector  SETVBV, set_vector
        vector  SYSVBV, vertical_blank
        vector  XITVBV, leave_vertical_blank
        vector  WARMSV, warm_start
        vector  COLDSV, cold_start

        .segment "CPU"
        .addr   nmi, reset, irq

        .code

        .include "os_start.inc"
        .include "os_frame.inc"

;; ---- The disk ----

.proc disk_call
        lda     #DISKID
        sta     DDEVIC
        lda     #7
        sta     DTIMLO
        ldx     #$40            ; from the drive
        ldy     #SECTOR_SIZE
        lda     DCOMND
        cmp     #SIO_STAT
        bne     sector
        ldy     #4
        lda     #<DVSTAT
        sta     DBUFLO
        lda     #>DVSTAT
        sta     DBUFHI
        bne     call
sector: cmp     #SIO_WRITEV
        bne     call
        ldx     #$80            ; to the drive
call:   stx     DSTATS
        sty     DBYTLO
        lda     #0
        sta     DBYTHI
.endproc

;; Like the real one, it takes POKEY over, and hangs without IRQs or the OS's first timer.
.proc serial_call
        php
        pla
        and     #$04
masked: bne     masked
        inc     CRITIC
        lda     #$28            ; 19,200 baud from channels 3 and 4
        sta     AUDCTL
        sta     AUDF3
        lda     #$13
        sta     SKCTL
        sta     TRAP_SIO
        lda     #1
        ldx     #0
        ldy     STATUS
        jsr     set_vector
        sta     TRAP_WAITING
busy:   lda     CDTMV1
        bne     busy
        sta     TRAP_RECEIVED
        sta     AUDC1
        sta     AUDC2
        sta     AUDC3
        sta     AUDC4
        sta     CRITIC
        ldy     DSTATS
        rts
.endproc
