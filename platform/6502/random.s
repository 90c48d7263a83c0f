;; The computer riders' dice. src/ai/random.h is the contract, and random.c the twin.

        .export _random_seed, _random_byte

        .segment "AI_RANDOM_BSS"
low:    .res 1
high:   .res 1

        .segment "AI_RANDOM_CODE"

;; in: A/X = seed
.proc _random_seed
        sta     low
        stx     high
        ora     high
        bne     stir
        inc     low             ; zero would stay zero for ever
stir:   jsr     _random_byte
        .assert * = _random_byte, error, "random_seed must fall into random_byte"
.endproc

;; The shifts by 7 and 9 are each a change of byte and one rotation.
;; out: A = the throw, X = 0    keeps: Y
.proc _random_byte
        lda     high
        lsr     a
        lda     low
        ror     a
        eor     high
        sta     high            ; state ^= state << 7, but for the bit in the carry
        ror     a
        eor     low
        sta     low             ; that bit, and state ^= state >> 9
        eor     high
        sta     high            ; state ^= state << 8
        ldx     #0
        rts
.endproc
