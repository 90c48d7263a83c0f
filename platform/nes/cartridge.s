;; The SNROM board: its header and its MMC1.
;;
;; A mapper register takes five writes, a bit each. The frame interrupt runs wholly in the fixed
;; bank and never writes to the mapper, so it may come between any two of them.

        .include "hardware.inc"
        .export _part_reach

BANKS           = 8

MMC1_CONTROL    = $8000
MMC1_CHR_BANK   = $a000         ; on this board, bit 4 switches the battery RAM off
MMC1_PRG_BANK   = $e000         ; and so does this bit 4
LAST_BANK_FIXED = $0c           ; with one nametable, which the picture wraps round, and 8 KB of CHR
TWO_NAMETABLES  = $02

        .segment "HEADER"       ; NES 2.0, which is also a correct iNES header
        .byte   "NES", $1a
        .byte   BANKS, 0        ; of PRG ROM, and of CHR ROM
        .byte   $12, $08        ; mapper 1, with a battery
        .byte   0, 0
        .byte   $70, $07        ; 8 KB of battery RAM, and 8 KB of CHR RAM
        .byte   2               ; any region
        .byte   0, 0
        .byte   2               ; a Four Score

;; An MMC1 may power up with any bank at the top of memory, so every bank ends in this. The write
;; brings the last bank there, and drops any register write that a reset cut short.
        .repeat BANKS, number
        .segment .sprintf("RESET%d", number)
        sei
        ldx     #$ff
        txs
        stx     MMC1_CONTROL
        jmp     start
        .addr   frame_interrupt, $fff0, $fff0
        .endrepeat

        .code

;; in: A = value    keeps: X, Y
.macro write_mapper register
        .repeat 4
        sta     register
        lsr     a
        .endrepeat
        sta     register
.endmacro

;; Switches the battery RAM on, and the first part in.
.proc mapper_start
        lda     #LAST_BANK_FIXED | TWO_NAMETABLES ; jsnes ignores a first choice of one nametable
        write_mapper MMC1_CONTROL
        lda     #LAST_BANK_FIXED
        write_mapper MMC1_CONTROL
        lda     #0
        write_mapper MMC1_CHR_BANK
        .assert * = _part_reach, error, "mapper_start must fall into part_reach"
.endproc

;; A part's number is its bank's.
.proc _part_reach
        write_mapper MMC1_PRG_BANK
        lda     #1
        rts
.endproc
