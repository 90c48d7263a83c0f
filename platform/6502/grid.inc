;; src/game/grid.h, for the kernels.

        .include "constants.inc"
        .global _grid_cells, _grid_marks, _grid_hash
        .globalzp _grid_x, _grid_y
        .global _grid_changes, _grid_change_x, _grid_change_y, _grid_change_cell
        .global _grid_reset, _grid_step, _grid_index, _grid_get, _grid_put, _grid_change
        .global grid_row_index, grid_row_page, grid_step_x, grid_step_y
        .importzp ptr1

;; Points ptr1 at a cell.
;; in: A = column, Y = row    out: Y = 0, carry clear    keeps: X
.macro grid_locate
        lsr     a               ; the carry is the column's parity, which picks the plane
        sta     ptr1
        lda     grid_row_page,y
        adc     #0
        sta     ptr1+1
        lda     grid_row_index,y
        adc     ptr1
        sta     ptr1
        ldy     #0
.endmacro

;; Points ptr1 at the mark of the cell that grid_locate found. The marks follow the cells.
.macro grid_locate_mark
        lda     ptr1+1
        adc     #>GRID_SIZE
        sta     ptr1+1
.endmacro

;; Lists and hashes a change, without making it.
;; in: A = cell    out: A = column, Y = row    keeps: X
.macro grid_list column, row
        ldy     _grid_changes
        inc     _grid_changes
        sta     _grid_change_cell,y
        clc
        adc     _grid_hash
        eor     column
        sta     _grid_hash
        clc
        adc     _grid_hash+1
        eor     row
        sta     _grid_hash+1
        lda     row
        sta     _grid_change_y,y
        lda     column
        sta     _grid_change_x,y
        ldy     row
.endmacro
