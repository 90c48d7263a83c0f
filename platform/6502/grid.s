;; The arena's cells and cursor. src/game/grid.h is the contract, and grid.c the twin.
;; Of cc65's zero page it uses only ptr1, so other kernels can keep values in the rest.

        .include "grid.inc"

GRID_ROWS = 26

        .segment "PAGES"
        .align  256
_grid_cells:            .res GRID_SIZE
_grid_marks:            .res GRID_SIZE

        .zeropage
_grid_x:                .res 1
_grid_y:                .res 1

        .segment "GAME_GRID_BSS"
_grid_hash:             .res 2
_grid_changes:          .res 1
_grid_change_x:         .res GRID_MAX_CHANGES
_grid_change_y:         .res GRID_MAX_CHANGES
_grid_change_cell:      .res GRID_MAX_CHANGES

        .segment "GAME_GRID_DATA"
grid_row_index:
        .repeat GRID_ROWS, row
        .byte   (row / 2) * GRID_STRIDE
        .endrepeat
grid_row_page:
        .repeat GRID_ROWS, row
        .byte   >_grid_cells + (row & 1) * 2
        .endrepeat
grid_step_y:                    ; overlaps grid_step_x, the same wave a quarter turn later
        .byte   <-1
grid_step_x:
        .byte   0, 1, 0, <-1

.macro locate_cursor
        ldy     _grid_y
        lda     _grid_x
        grid_locate
.endmacro

        .segment "GAME_GRID_CODE"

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
        adc     grid_step_x,y
        sta     _grid_x
        lda     _grid_y
        clc
        adc     grid_step_y,y
        sta     _grid_y
        rts
.endproc

;; out: A = index, X = plane
.proc _grid_index
        locate_cursor
        lda     ptr1+1
        sec
        sbc     #>_grid_cells
        tax
        lda     ptr1
        rts
.endproc

;; out: A = cell, with the flags set by it; X = 0
.proc _grid_get
        locate_cursor
        ldx     #0
        lda     (ptr1),y
        rts
.endproc

;; in: A = cell
.proc _grid_put
        tax
        ldy     _grid_y
        lda     _grid_x
        bpl     store           ; always
.endproc

;; in: A = cell
.proc _grid_change
        tax
        grid_list _grid_x, _grid_y
        .assert * = store, error, "grid_change must fall into store"
.endproc

;; in: A = column, Y = row, X = cell
.proc store
        grid_locate
        txa
        sta     (ptr1),y
        grid_locate_mark
        txa
        beq     mark
        lda     #MARK_SOLID
mark:   sta     (ptr1),y
        rts
.endproc
