;; src/game/grid.h, for the kernels.

GRID_PLANES      = 4
GRID_STRIDE      = 20
GRID_SIZE        = GRID_PLANES * 256
GRID_MAX_CHANGES = 96
MARK_SOLID       = $ff
CELL_BORDER      = 1

        .global _grid_cells, _grid_marks, _grid_x, _grid_y, _grid_hash
        .global _grid_changes, _grid_change_x, _grid_change_y, _grid_change_cell
        .global _grid_reset, _grid_step, _grid_index, _grid_get, _grid_put, _grid_change
