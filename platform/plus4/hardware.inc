;; The Plus/4's addresses, for assembly. ted.h has the TED's registers.

        .include "constants.inc"

ACIA            = $fd00
KEY_ROWS        = $fd30
TED             = $ff00
ROM_IN          = $ff3e         ; any write brings the ROMs in, from $8000 up
ROM_OUT         = $ff3f
ROM_START       = $8000
IRQ_VECTOR      = $fffe

;; The chips are always within reach, so platform/commodore has no bank to switch.
.macro io_in
.endmacro
.macro io_out
.endmacro
.macro push_banks
.endmacro
.macro pull_banks
.endmacro

        .global entry, start_interrupts                 ; start.s
