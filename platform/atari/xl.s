;; Runs the game with an XL's OS switched out, for the 14 KB of RAM under it. The OS comes back for a
;; drive, for RESET, and to begin and end the frame interrupt.

        .include "port.inc"
        .include "under_os.inc"

NMI_VECTOR      = $fffa

        .assert OS_ON = 1, error, "INC and DEC switch the OS"

;; The game's calls find the OS out already.
.macro alias name, body
    .if !.xmatch(name, run_frame)
name    := body
    .endif
.endmacro
        each_banked_entry alias

        .segment "VECTORS"
        .addr   nmi

        .segment "GATES"

.proc run_frame
        dec     PORTB
        jsr     frame_work
.endproc

;; keeps: A, X, Y
.proc os_in
        inc     PORTB
        rts
.endproc

;; keeps: A, X, Y
.proc os_out
        dec     PORTB
        rts
.endproc

;; A row's interrupt takes as long as through the OS. The frame's returns to `back`.
.proc nmi
        bit     NMIST
        bpl     frame
        jmp     (VDSLST)
frame:  pha
        lda     #>back
        pha
        lda     #<back
        pha
        php
        inc     PORTB
        jmp     (NMI_VECTOR)
back:   dec     PORTB
        pla
        rti
.endproc
