;; What the ways of starting the game share. game.inc is made from the game's labels.

        .include "hardware.inc"
        .include "kernal.inc"
        .include "game.inc"

GAME_ADDRESS    = CHARSET
BASIC_START     = $0801
PACKED_TOP      = $f600         ; the packed game is unpacked from just below this
ALL_ARRIVED     = $ff           ; for decode_arrived
LOADER_PAGES    = 3

        .global decode                                          ; decode.s
        .globalzp decode_source, decode_target, decode_arrived
        .global unpack, unpack_from, unpack_in_place, packed_end ; unpack.s
        .global file_start, unpack_relocated                    ; autostart.s
        .global loader, load_slowly, show_progress              ; loader.s
        .global fast_load                                       ; fast_load.s
        .global receive_file                                    ; receive.s

;; A BASIC program that calls an address of four digits.
.macro basic_sys address
        .addr   BASIC_START + 10
        .word   10
        .byte   $9e             ; SYS
        .byte   <('0' + (address) / 1000), <('0' + (address) / 100 .mod 10)
        .byte   <('0' + (address) / 10 .mod 10), <('0' + (address) .mod 10)
        .byte   0, 0, 0
.endmacro
