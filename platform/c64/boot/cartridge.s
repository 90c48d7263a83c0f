;; lightwall.crt: a Magic Desk cartridge that copies the game to RAM.
;;
;; Its first 64 KB are the memory as the game starts, and the parts follow. It stays switched on, but
;; shows only with the ROMs.

        .include "boot.inc"
        .include "game.inc"
        .import __CODE_LOAD__, __CODE_RUN__, __CODE_SIZE__

BANKS           = 16
MAGIC_DESK      = 19
PARTS_AT        = $10000

source          = $fb
target          = $fd

.macro big_endian_long value
        .dbyt   .hiword(value), .loword(value)
.endmacro

        .segment "FILE_HEADER"
        .byte   "C64 CARTRIDGE   "
        big_endian_long $40
        .dbyt   $0100, MAGIC_DESK
        .byte   0, 1            ; EXROM is pulled low, and GAME is not
        .res    6
        .byte   "LIGHTWALL"
        .res    32 - .strlen("LIGHTWALL")

.macro chip_header bank
        .byte   "CHIP"
        big_endian_long $10 + BANK_SIZE
        .dbyt   0, bank, CARTRIDGE, BANK_SIZE
.endmacro

;; Fills the cartridge from `from` to `to` with a file that begins at `start`, padded.
.macro share_of file, start, size, from, to
        .local  length
        length = .max(0, .min(to - (from), start + size - (from)))
        .if length
        .incbin file, from - start, length
        .endif
        .res    to - (from) - length, $ff
.endmacro

        chip_header 0

        .segment "STARTUP"
        .addr   cold_start, cold_start
        .byte   $c3, $c2, $cd, "80"

;; The KERNAL's own test of the RAM takes two seconds, so its variables are cleared here instead.
.proc cold_start
        jsr     IOINIT
        lda     #0
        sta     VIC_CONTROL_Y
        sta     VIC_BORDER
        tax
clear:  sta     $0200,x
        sta     $0300,x
        cpx     #2
        bcc     skip
        sta     $00,x
skip:   inx
        bne     clear
        ldx     #<__CODE_SIZE__
copy:   lda     __CODE_LOAD__ - 1,x
        sta     __CODE_RUN__ - 1,x
        dex
        bne     copy
        jmp     copy_game
.endproc

;; Runs from RAM, for the banks change under it.
        .code
.proc copy_game
        lda     #<ignore_nmi
        ldx     #>ignore_nmi
        sta     KERNAL_NMI
        stx     KERNAL_NMI+1
        sta     NMI_VECTOR
        stx     NMI_VECTOR+1
        lda     #>(CARTRIDGE + GAME_ADDRESS)
        sta     source+1
        lda     #>GAME_ADDRESS
        sta     target+1
        ldx     #0
        ldy     #0
page:   lda     #ROMS_AND_NO_IO ; the game goes under the I/O too
        sta     CPU_PORT
bytes:
        .repeat 4
        lda     (source),y
        sta     (target),y
        iny
        .endrepeat
        bne     bytes
        lda     #ALL_ROMS
        sta     CPU_PORT
        inc     source+1
        lda     source+1
        cmp     #>(CARTRIDGE + BANK_SIZE)
        bne     same_bank
        inx
        stx     CARTRIDGE_BANK
        lda     #>CARTRIDGE
        sta     source+1
same_bank:
        inc     target+1
        lda     target+1
        cmp     #>(GAME_ADDRESS + GAME_SIZE + $ff)
        bne     page
        sty     CARTRIDGE_BANK  ; where a reset looks
        inc     GAME_FROM_CARTRIDGE
        lda     #RAM_ONLY
        sta     CPU_PORT
        jmp     GAME_ENTRY
.endproc

ignore_nmi:
        rti

        .segment "BANKS"
        .assert PARTS_AT + PARTS_SIZE <= BANKS * BANK_SIZE, error, "the parts need more banks"
        share_of "game.bin", GAME_ADDRESS, GAME_SIZE, GAME_ADDRESS, BANK_SIZE
        .repeat BANKS - 1, index
        .scope
        from = (index + 1) * ::BANK_SIZE
        chip_header index + 1
        .if from < ::PARTS_AT
        share_of "game.bin", ::GAME_ADDRESS, ::GAME_SIZE, from, from + ::BANK_SIZE
        .else
        share_of "parts.bin", ::PARTS_AT, ::PARTS_SIZE, from, from + ::BANK_SIZE
        .endif
        .endscope
        .endrepeat
