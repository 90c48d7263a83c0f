;; The arena's cells and cursor. src/game/grid.h is the contract, and grid.c the twin.

        .include "grid.inc"
        .importzp ptr1

GRID_ROWS = 26

        .segment "PAGES"
        .align  256
_grid_cells:            .res GRID_SIZE
_grid_marks:            .res GRID_SIZE

        .bss
_grid_x:                .res 1
_grid_y:                .res 1
_grid_hash:             .res 2
_grid_changes:          .res 1
_grid_change_x:         .res GRID_MAX_CHANGES
_grid_change_y:         .res GRID_MAX_CHANGES
_grid_change_cell:      .res GRID_MAX_CHANGES

        .rodata
row_index:
        .repeat GRID_ROWS, row
        .byte   (row / 2) * GRID_STRIDE
        .endrepeat
row_page:
        .repeat GRID_ROWS, row
        .byte   >_grid_cells + (row & 1) * 2
        .endrepeat
step_y: .byte   <-1             ; overlaps step_x, which is the same wave a quarter turn later
step_x: .byte   0, 1, 0, <-1

;; Points ptr1 at the cursor's cell.
;; out: Y = 0, carry clear    keeps: X
.macro locate
        ldy     _grid_y
        lda     _grid_x
        lsr     a               ; the carry is the column's parity, which picks the plane
        sta     ptr1
        lda     row_page,y
        adc     #0
        sta     ptr1+1
        lda     row_index,y
        adc     ptr1
        sta     ptr1
        ldy     #0
.endmacro

        .code

.proc _grid_reset
        ldx     #0
        stx     _grid_changes
        stx     _grid_hash
        stx     _grid_hash+1
fill:   lda     #CELL_BORDER
        .repeat ::GRID_PLANES, plane
        sta     _grid_cells + plane * 256,x
        .endrepeat
        lda     #MARK_SOLID
        .repeat ::GRID_PLANES, plane
        sta     _grid_marks + plane * 256,x
        .endrepeat
        inx
        bne     fill
        rts
.endproc

;; in: A = heading    keeps: X
.proc _grid_step
        tay
        lda     _grid_x
        clc
        adc     step_x,y
        sta     _grid_x
        lda     _grid_y
        clc
        adc     step_y,y
        sta     _grid_y
        rts
.endproc

;; out: A = index, X = plane
.proc _grid_index
        locate
        lda     ptr1+1
        sec
        sbc     #>_grid_cells
        tax
        lda     ptr1
        rts
.endproc

;; out: A = cell, with the flags set by it; X = 0
.proc _grid_get
        locate
        ldx     #0
        lda     (ptr1),y
        rts
.endproc

;; in: A = cell
.proc _grid_change
        tax
        ldy     _grid_changes
        inc     _grid_changes
        sta     _grid_change_cell,y
        clc
        adc     _grid_hash
        eor     _grid_x
        sta     _grid_hash
        clc
        adc     _grid_hash+1
        eor     _grid_y
        sta     _grid_hash+1
        lda     _grid_x
        sta     _grid_change_x,y
        lda     _grid_y
        sta     _grid_change_y,y
        txa
        .assert * = _grid_put, error, "grid_change must fall into grid_put"
.endproc

;; in: A = cell
.proc _grid_put
        tax
        locate
        txa
        sta     (ptr1),y
        lda     ptr1+1
        adc     #>GRID_SIZE     ; the marks follow the cells
        sta     ptr1+1
        txa
        beq     mark
        lda     #MARK_SOLID
mark:   sta     (ptr1),y
        rts
.endproc
