;; The C64's own KERNAL variables, and how to keep RESTORE out of the serial bus's timing.

        .include "../commodore/files.inc"

KERNAL_ZERO_PAGE = $90          ; and up
IO_STATUS       = $90
DEVICE          = $ba           ; the last one used
KERNAL_SPARE    = $fb           ; four bytes that it never uses

;; Holds the NMI line down with an interrupt from CIA 2 that is not acknowledged, so that RESTORE
;; makes no edge. The NMI's vector must lead to an RTI. Reading CIA2_ICR lets go.
.macro hold_nmi
        lda     #0
        sta     CIA2_CRA
        sta     CIA2_TIMER_A+1
        lda     #1
        sta     CIA2_TIMER_A
        lda     #$81            ; timer A may interrupt
        sta     CIA2_ICR
        lda     #$19            ; load it and run it once
        sta     CIA2_CRA
.endmacro
