;; What the ways of starting the game share.

        .include "hardware.inc"
        .include "kernal.inc"

GAME_ADDRESS    = CHARSET
BASIC_START     = $0801
PACKED_TOP      = $f700         ; the packed game is unpacked from just below this

;; For platform/commodore/unpack.s.
.macro take_all_ram
        lda     #<ignore_nmi
        ldx     #>ignore_nmi
        sta     NMI_VECTOR
        stx     NMI_VECTOR+1
        lda     #RAM_ONLY
        sta     CPU_PORT
.endmacro
