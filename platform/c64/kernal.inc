;; The KERNAL's jump table and variables, and how to keep RESTORE out of the serial bus's timing.

IOINIT          = $ff84
RESTOR          = $ff8a
SETMSG          = $ff90
SECOND          = $ff93
TKSA            = $ff96
ACPTR           = $ffa5
CIOUT           = $ffa8
UNTLK           = $ffab
UNLSN           = $ffae
LISTEN          = $ffb1
TALK            = $ffb4
READST          = $ffb7
SETLFS          = $ffba
SETNAM          = $ffbd
OPEN            = $ffc0
CLOSE           = $ffc3
CHKIN           = $ffc6
CHKOUT          = $ffc9
CLRCHN          = $ffcc
CHRIN           = $ffcf
CHROUT          = $ffd2
LOAD            = $ffd5
CLALL           = $ffe7

KERNAL_ZERO_PAGE = $90          ; and up
IO_STATUS       = $90
LOAD_POINTER    = $ae
NAME_SIZE       = $b7
DEVICE          = $ba           ; the last one used
NAME_POINTER    = $bb
KERNAL_SPARE    = $fb           ; four bytes that it never uses
KERNAL_STOP     = $0328

FIRST_DRIVE     = 8
COMMAND_CHANNEL = 15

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
