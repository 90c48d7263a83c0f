-- The screen as text, by the tiles of src/tiles.h.
local picture = {
  FLOOR = 32, RIDERS = 64, RIDER_TILES = 10, WALL_SHAPES = 6,
  BURNT = 104, WRECK = 110, BORDER = 111, OBSTACLE = 112, FLASH = 113, EMBERS = 116,
  PIP_EMPTY = 117, PIP_FULL = 118, BAR_EMPTY = 119, BAR_HALF = 120, BAR_FULL = 121, SOLID = 122,
}

-- A rider's walls are the first letter of its colour, and its head points where it rides.
local SEATS, HEADS, OTHERS = "ocgv", "^>V<", "xxxxxxX#%****.@.-=#"

local function character(tile)
  if tile < picture.RIDERS then return string.char(tile < 32 and tile + 64 or tile) end
  if tile >= picture.BURNT then return (OTHERS .. "?"):sub(math.min(tile - picture.BURNT, #OTHERS) + 1):sub(1, 1) end
  local seat, shape = (tile - picture.RIDERS) // picture.RIDER_TILES, (tile - picture.RIDERS) % picture.RIDER_TILES
  if shape < picture.WALL_SHAPES then return SEATS:sub(seat + 1, seat + 1) end
  return HEADS:sub(shape - picture.WALL_SHAPES + 1):sub(1, 1)
end

function picture.of(console)
  local rows = {}
  for y = 0, console.ROWS - 1 do
    local row = {}
    for x = 0, console.adapter.columns - 1 do row[x + 1] = character(console.adapter.tile(x, y)) end
    rows[y + 1] = table.concat(row):gsub(" +$", "")
  end
  return table.concat(rows, "\n")
end

return picture
