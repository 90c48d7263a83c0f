;; The character set, which loads straight to where the video chip reads it. The BASIC line that
;; starts the program lies in its first two characters until charset_repair has run.

        .include "hardware.inc"

BORROWED = 16                   ; bytes
TOKEN_SYS = $9e

        .segment "LOADADDR"
        .addr   CHARSET + 1

        .segment "CHARSET"
        .assert * = CHARSET + 1, error, "the program must start where BASIC's does"
        .addr   no_more_lines
        .word   10
        .byte   TOKEN_SYS, "2061", 0
no_more_lines:
        .addr   0
        .assert * = 2061, error, "SYS must name the jump"
        jmp     start

        .incbin "c64/font.tiles", BORROWED
        .incbin "c64/tiles.tiles"
logo:   .incbin "c64/logo.picture"
        .assert * <= CHARSET + 256 * 8, error, "the logo has too many different tiles"

LOGO_FIRST_TILE = <((logo - CHARSET) / 8)

        .rodata
logo_map:       .incbin "c64/logo.map"
first_glyphs:   .incbin "c64/font.tiles", 0, BORROWED

        .code
.proc charset_repair
        ldx     #BORROWED - 1
copy:   lda     first_glyphs,x
        sta     CHARSET,x
        dex
        bpl     copy
        rts
.endproc
