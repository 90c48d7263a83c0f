-- The game's own arena, as src/game/grid.h lays it out.
local C = require("constants")

local grid = { FLOOR = C.CELL_FLOOR, BORDER = C.CELL_BORDER }

function grid.cell(console, x, y)
  return console:byte("grid_cells", (y % 2 * 2 + x % 2) * C.GRID_PLANE_SIZE + y // 2 * C.GRID_STRIDE + x // 2)
end

function grid.expect_whole_border(console)
  local right, bottom = console:byte("arena_width") + 1, console:byte("arena_height") + 1
  local function expect_border(x, y)
    if grid.cell(console, x, y) ~= grid.BORDER then
      error(("the arena's border is broken at %d, %d"):format(x, y), 0)
    end
  end
  for x = 0, right do expect_border(x, 0) expect_border(x, bottom) end
  for y = 0, bottom do expect_border(0, y) expect_border(right, y) end
end

return grid
