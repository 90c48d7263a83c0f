;; For platform/commodore/unpack.s.

        .include "hardware.inc"

GAME_ADDRESS    = TED_GLYPHS_AT
BASIC_START     = $1001
PACKED_TOP      = $fb00

;; With the picture off, the processor has its double speed all the time.
.macro take_all_ram
        sta     ROM_OUT
        lda     #TED_25_ROWS
        sta     TED + Ted_vertical
        lda     #TED_BLACK
        sta     TED + Ted_border
.endmacro
