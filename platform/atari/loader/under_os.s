;; Finds whether there is RAM under the OS, as on an XL or XE with 64 KB.

        .include "loader/loader.inc"

TESTED          = $e000         ; ROM even on an 800 with 52 KB
FRAME_NMI       = $40

        .assert HIGH_SIZE || DISPLACED_PAGES <= UNDER_OS_PAGES, error, "a part has outgrown the RAM under the OS"

        .segment "LOADER"

;; Notes the answer in the handover.
.proc claim_under_os
        jsr     stop_interrupts
        lda     PORTB
        pha
        and     #<~OS_ON
        sta     PORTB
        ldx     #2              ; an empty bus could pass once by chance
test:   lda     TESTED
        eor     #$ff
        sta     TESTED
        cmp     TESTED
        bne     done
        dex
        bne     test
        lda     #DISPLACED_PAGES
        sta     handover + Handover::spare_pages
done:   pla
        sta     PORTB
.endproc

.proc allow_interrupts
        lda     #FRAME_NMI
        sta     NMIEN
        cli
        rts
.endproc

;; Their vectors go with the OS.
.proc stop_interrupts
        sei
        lda     #0
        sta     NMIEN
        rts
.endproc
