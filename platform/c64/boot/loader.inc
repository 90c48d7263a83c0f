;; What autostart.s and loader.s share.

        .include "boot.inc"
        .include "../commodore/basic.inc"
        .include "../commodore/decode.inc"
        .include "game.inc"
        .include "protocol.inc"

COLUMNS         = 40
NAME_ROW        = 10            ; autostart.s lies in the rows above, black on black
WORDS_AT        = 16 * COLUMNS + 15
TEXT_ON         = $1b           ; for VIC_CONTROL_Y

        .global take_sector, load_slowly, give_up               ; autostart.s
        .globalzp destination, is_fast, slot_tracks
        .global loader                                          ; loader.s

.macro screen_text text
        .repeat .strlen(text), index
        .byte   .strat(text, index) & $3f
        .endrepeat
.endmacro
