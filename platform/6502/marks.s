;; The stamps of the searches. src/ai/search/marks.h is the contract, and marks.c the twin.

        .include "grid.inc"
        .include "marks.inc"
        .include "entry.inc"
        entry   _marks_wipe

        .segment "AI_SEARCH_MARKS_BSS"
_marks_stamp:           .res 1

        .segment "AI_SEARCH_MARKS_CODE"

;; Takes at most 12,600 cycles.    keeps: cc65's zero page
.proc _marks_wipe
        lda     #0
        sta     _marks_stamp
        tax
next:   .repeat ::GRID_PLANES, plane
        ldy     _grid_cells + plane * 256,x
        bne     :+
        sta     _grid_marks + plane * 256,x
:
        .endrepeat
        inx
        bne     next
        rts
.endproc
