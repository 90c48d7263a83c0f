-- The screen, read by the tiles of src/tiles.h.
local C = require("constants")

-- picture.WRECK is TILE_WRECK, and so on.
local picture = {
  RIDER_TILES = C.RIDER_TILES, WALL_SHAPES = C.WALL_SHAPES, DUEL_COLUMNS = C.DUEL_COLUMNS,
  FIBRE = C.TILE_FIBRE_EW,
}
for name, tile in pairs(C) do
  if name:find("^TILE_") then picture[name:sub(#"TILE_" + 1)] = tile end
end

-- The characters that stand for the tiles from each of these on. A rider's walls are the first
-- letter of its colour.
local RUNS = {
  [0] = [[@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_ !"#$%&'()*+,-./0123456789:;<=>?]],
  [C.TILE_RIDERS] = "oooooo^>V<cccccc^>V<gggggg^>V<vvvvvv^>V<",
  [C.TILE_BURNT] = "xxxxxx", [C.TILE_WRECK] = "X", [C.TILE_BORDER] = "#", [C.TILE_OBSTACLE] = "%",
  [C.TILE_FLASH] = "****", [C.TILE_PIP_EMPTY] = ".@", [C.TILE_BAR_EMPTY] = ".-=", [C.TILE_SOLID] = "#",
  [C.TILE_NEURON] = ".oOO", [C.TILE_CURSOR] = "?", [C.TILE_FIBRE_EW] = "-|/\\", [C.TILE_COLUMN] = "_1234",
  [C.TILE_ARROW] = "<^>", [C.TILE_RIM] = "^\\)/_\\(/", [C.TILE_FOLDS] = "#",
  [C.TILE_PICKUP] = "!&@$8", [C.TILE_TARGET] = "+", [C.TILE_LIT] = ":/",
}
local CHARACTERS = {}
for first, run in pairs(RUNS) do
  for i = 1, #run do CHARACTERS[first + i - 1] = run:byte(i) end
end

-- The whole screen as lines of text.
function picture.of(console)
  local rows, tile_at = {}, console.adapter.tile
  for y = 0, console.ROWS - 1 do
    local row = {}
    for x = 0, console.adapter.columns - 1 do
      row[x + 1] = CHARACTERS[tile_at(x, y)] or ("~"):byte()
    end
    rows[y + 1] = string.char(table.unpack(row)):gsub(" +$", "")
  end
  return table.concat(rows, "\n")
end

-- The rounds that each seat has won, from the score bar. A row of pips, or in a longer match a
-- number, follows its rider's head or, with two riders, its name.
function picture.scores(console)
  local scores, seat, tile_before = {}, nil, picture.FLOOR
  for x = 0, console.adapter.columns - 1 do
    local tile = console.adapter.tile(x, 0)
    if tile == picture.PIP_EMPTY or tile == picture.PIP_FULL then
      seat = seat or tile_before == picture.FLOOR and #scores + 1
        or (tile_before - picture.RIDERS) // picture.RIDER_TILES + 1
      scores[seat] = (scores[seat] or 0) + (tile == picture.PIP_FULL and 1 or 0)
    else
      seat = nil
    end
    tile_before = tile
  end
  for x, figures in console:row(0):gmatch("()([ %d]%d+)/") do
    local head = console.adapter.tile(x - 2, 0) - picture.RIDERS
    scores[head >= 0 and head // picture.RIDER_TILES + 1 or #scores + 1] = tonumber(figures)
  end
  return scores
end

-- A duel has a digit for each seat at the top of its panel.
function picture.duel_scores(console)
  local scores = {}
  for y = 0, console.adapter.columns < 40 and 0 or 1 do
    for digit in console:row(y):sub(picture.DUEL_COLUMNS + 1):gmatch("%d+") do
      scores[#scores + 1] = tonumber(digit)
    end
  end
  return scores
end

return picture
