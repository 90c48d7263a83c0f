;; What the ways of starting the game share. game.inc is made from the game's labels.

        .include "hardware.inc"
        .include "kernal.inc"
        .include "decode.inc"
        .include "game.inc"

GAME_ADDRESS    = CHARSET
BASIC_START     = $0801
PACKED_TOP      = $f700         ; the packed game is unpacked from just below this

;; The line of a BASIC program that calls an address of four digits.
.macro basic_sys address
        .byte   $9e             ; SYS
        .byte   <('0' + (address) / 1000), <('0' + (address) / 100 .mod 10)
        .byte   <('0' + (address) / 10 .mod 10), <('0' + (address) .mod 10)
        .byte   0, 0, 0
.endmacro
