;; keys.h. The TED latches its inputs when they are written to, which C's optimiser would lose. The
;; byte that is written chooses the stick.

        .include "hardware.inc"
        .export _keys_of_row, _keys_of_stick

        .code

_keys_of_row:
        eor     #$ff
        ldx     #$ff
latch:  sta     KEY_ROWS
        stx     TED + Ted_keys
        stx     TED + Ted_keys  ; again, once the wires have settled
        lda     TED + Ted_keys
        ldx     #0
        eor     #$ff
        rts

_keys_of_stick:
        tax
        lda     #$ff
        bne     latch
