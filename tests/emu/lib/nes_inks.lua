-- Compares the NES's picture with the tiles and inks that the game put.
local C = require("constants")
local picture = require("picture")

local inks = { AMBER = 0x28, RED = 0x16 }

local RED, WHITE, BLUE, CYAN = inks.RED, 0x30, 0x12, 0x2c
local INK_COLOURS = {
  [C.INK_ORANGE] = 0x27, [C.INK_CYAN] = CYAN, [C.INK_GREEN] = 0x2a, [C.INK_VIOLET] = 0x24,
  [C.INK_WHITE] = WHITE, [C.INK_GREY] = 0x10, [C.INK_BLUE] = BLUE, [C.INK_SKY] = 0x21,
  [C.INK_RED] = RED, [C.INK_YELLOW] = 0x38,
}
for seat = 0, C.MAX_RIDERS - 1 do INK_COLOURS[C.INK_GLOW + seat] = INK_COLOURS[seat] end
local DUEL_COLOURS = { [C.INK_GREY] = CYAN, [C.INK_SKY] = CYAN, [C.INK_YELLOW] = inks.AMBER }
local SCHEME_COLOURS = { [0] = BLUE, 0x00, 0x18, 0x1c, 0x04, 0x21, 0x0a, 0x13 }
local SPRITES_A_LINE = 8

-- Notes each cell as the game puts it, and which seats have burnt.
function inks.watch(game)
  local console, screen = game.console, {}
  local function clear() screen.cells, screen.burnt = {}, {} end
  clear()
  console:watch_call("video_begin", clear)
  console:watch_call("video_put", function()
    local x, y, ink = console:byte("pen_x"), console:byte("pen_y"), console:byte("pen_ink")
    if y >= console.ROWS then return end
    screen.cells[y * C.PORT_COLUMNS + x] = { x = x, y = y, ink = ink, tile = console.cpu.state["A"].value }
    screen.last_put = console:cycles()
    if ink >= C.INK_BURNT then screen.burnt[ink - C.INK_BURNT] = true end
  end)
  return screen
end

local function wanted_colour(screen, cell, is_duel)
  local ink = cell.ink
  if cell.tile == picture.OBSTACLE or ink == C.INK_BLUE then return screen.scenery end
  local is_name = cell.tile < picture.RIDERS and cell.y > 0
  if ink >= C.INK_BURNT or ink < C.INK_WHITE and screen.burnt[ink % C.MAX_RIDERS] and not is_name then
    return RED
  end
  return is_duel and DUEL_COLOURS[ink] or INK_COLOURS[ink]
end

local function await_painting(game, screen)
  local A_PUT = 1000 -- cycles: the last one may still be under way
  local console = game.console
  game:wait_until("the picture to be whole", function()
    local pending = console:byte("ring_drawn") ~ console:byte("ring_sent")
    for _, flag in ipairs { "listed", "sprites_state", "colours_stale", "ppu_colours_changed",
      "cheer_frames" } do
      pending = pending | console:byte(flag)
    end
    for column = 0, 5 do pending = pending | console:byte("column_stale", column) end
    return pending == 0 and console:cycles() > screen.last_put + A_PUT
  end)
end

-- Checks each cell, or those that `is_wanted`. Returns how many it saw in each colour, and in all.
function inks.expect(game, screen, is_wanted)
  local seen = { all = 0 }
  await_painting(game, screen)
  local is_duel = game.console:byte("screen_scene") == C.SCENE_DUEL
  local is_arena = game.console:byte("screen_scene") == C.SCENE_ARENA
  screen.scenery = is_arena and SCHEME_COLOURS[game.console:byte("video_scheme")] or BLUE
  for _, cell in pairs(screen.cells) do
    local is_explosion = cell.tile >= picture.FLASH and cell.tile < picture.PIP_EMPTY
    local is_covered = is_explosion or game.adapter.glider(cell.x, cell.y)
    if not is_covered and (not is_wanted or is_wanted(cell)) then
      local tile, colour = game.adapter.tile(cell.x, cell.y), wanted_colour(screen, cell, is_duel)
      if is_duel then game:expect_equal(("the tile at %d, %d"):format(cell.x, cell.y), tile, cell.tile) end
      if tile ~= picture.FLOOR then
        game:expect(game.adapter.colours(cell.x, cell.y)[colour], "tile %d at %d, %d lacks colour $%02x",
          tile, cell.x, cell.y, colour)
        seen.all, seen[colour] = seen.all + 1, (seen[colour] or 0) + 1
      end
    end
  end
  game:expect(game.adapter.most_sprites_on_a_line() <= SPRITES_A_LINE, "a line has too many sprites")
  return seen
end

return inks
