;; sim65 starts with its memory dirty, and its start-up clears only BSS.

        .include "runtime.inc"
        .constructor clear_variables

        .segment "ONCE"

.proc clear_variables
        .importzp sp
        ldy     sp
        lda     sp+1
        pha
        clear_own_zero_page
        pla
        sta     sp+1
        sty     sp
        rts
.endproc
