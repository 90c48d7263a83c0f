-- Reads a duel's screen, whose glyphs have numbers of their own, through the game's tables.
local C = require("constants")
local console = require("console")

local duel_screen = {}

local SEMICOLON, QUESTION_MARK = 59, 63
local PANEL_TILES, SHADES = C.PANEL_TILES_END - C.TILE_PANEL, 3
local CYAN, FIRST_PANEL_GLYPH, GLYPH_GRID = 0x80, 82, 53
local TOP_BORDER_STRIPE = 10 -- in a strip of the sheet

local common_tiles, panel_tiles

-- Every tile that has no glyph of its own shows as a question mark.
local function read_common_tiles()
  local tiles = { [GLYPH_GRID] = C.TILE_FLOOR }
  for tile = C.TILE_PANEL - 1, 0, -1 do tiles[console:byte("duel_glyph_of", tile)] = tile end
  tiles[console:byte("duel_glyph_of", QUESTION_MARK)] = QUESTION_MARK
  tiles[console:byte("duel_glyph_of", SEMICOLON)] = C.TILE_LIT
  return tiles
end

local function read_panel_tiles()
  local tiles = {}
  for i = 0, SHADES * PANEL_TILES - 1 do
    tiles[console:byte("panel_glyph_of", i)] = C.TILE_PANEL + i % PANEL_TILES
  end
  return tiles
end

local function top_border(x)
  local stripes = console.adapter.peek(console:byte("column_strip", x) * 128 + TOP_BORDER_STRIPE)
  return stripes & console:byte("column_bit", x) ~= 0 and C.TILE_BORDER or C.TILE_FLOOR
end

-- `code` is the screen's byte at that cell. Row -1 is the top border.
function duel_screen.tile(x, y, code)
  if y < 0 then return top_border(x) end
  local glyph = code & ~CYAN
  if glyph >= FIRST_PANEL_GLYPH then
    panel_tiles = panel_tiles or read_panel_tiles()
    return panel_tiles[glyph]
  end
  common_tiles = common_tiles or read_common_tiles()
  local tile = common_tiles[glyph]
  local is_head = tile >= C.TILE_RIDERS + C.WALL_SHAPES and tile < C.TILE_RIDERS + C.RIDER_TILES
  return is_head and code & CYAN ~= 0 and tile + C.RIDER_TILES or tile
end

return duel_screen
