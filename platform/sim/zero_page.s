;; sim65 starts with its memory dirty, and its start-up clears only BSS.

        .include "runtime.inc"
        .constructor clear_variables

        .segment "ONCE"

.proc clear_variables
        ldy     c_sp
        lda     c_sp+1
        pha
        clear_own_zero_page
        pla
        sta     c_sp+1
        sty     c_sp
        rts
.endproc
