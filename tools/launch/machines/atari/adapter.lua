-- The Atari's adapter. See lua/console.lua.
local C = require("constants")
local session = require("session")
local console = require("console")
local fields = require("fields")
local drive = require("drive")
local firmware = require("firmware")
local duel_screen = require("duel_screen")

local machine = manager.machine
local cpu = machine.devices[":maincpu"]
local bus = cpu.spaces["program"]

local DMA_SHADOW, WITH_PLAYERS, PUPBT1, SDLSTL = 0x022f, 0x0c, 0x033d, 0x0230
local PICTURE_LEFT, PICTURE_TOP = 32, 19
local GLYPH_GRID, GLYPH_LIFE, GLYPH_WARNING = C.TILES, C.TILES + 1, C.TILES + 2
local TILE_HEAD_UP = C.TILE_RIDERS + C.WALL_SHAPES + C.NORTH
local STYLE_LABEL, STYLE_LOGO = 4, 6

local is_cartridge, is_64k = session.setup:find("cartridge$"), session.setup == "xl-64k"
session.link = is_cartridge and "atari-cartridge" or is_64k and "atari-xl" or nil

local SCENE, ROW_STYLE = console:address("scene"), console:address("row_style")
local SCREEN, DISPLAY_LIST = console:address("screen"), console:address("display_list")
local WINDOW = console:address("__GLYPHS_LAST__")
local WINDOW_END = console:address(is_cartridge and "__RAM_START__" or "__MAIN_START__")

local IS_FULL, SLOTS = console:look_up("slot_under"), 3 * C.GLIDER_SEATS
local LOAN_GLYPHS, IS_LENT = "\0\27\28\29\30\126" .. '"#$;=\127' .. "\0\27\28\29", {} -- which are in ROM
for i = 1, #LOAN_GLYPHS do IS_LENT[LOAN_GLYPHS:byte(i)] = true end

local is_xl = session.setup:find("^xl") ~= nil
local from_disk = not session.setup:find("xex$")

local function key(row, name)
  return fields.find(":keyboard." .. row, "^" .. name .. "  ")
end

local function stick(number)
  local tag = (":ctrl%d:joy:JOY"):format(number)
  return fields.stick(tag, { fire = fields.find(tag, "Button 1"), pause = fields.find(":console", "Start") })
end

local keys = {
  keys = true, least_frames = 2, -- POKEY's own scan can miss a shorter press
  up = key(5, "w"), left = key(7, "a"), down = key(7, "s"), right = key(7, "d"),
  fire = fields.find(":fake", "Shift"), pause = key(1, "p"),
}

local atari = {
  cpu = ":maincpu",
  columns = C.PORT_COLUMNS,
  pads = is_xl and { stick(1), stick(2), {}, {}, keys } or { stick(1), stick(2), stick(3), stick(4), keys },
  window = { arrows = 1, wasd = 5, ijkl = 2, game_pads = is_xl and { 1, 2 } or { 1, 2, 3, 4 } },
  has = {
    ["Atari"] = true, ["keyboard"] = true, ["four sticks"] = not is_xl,
    ["protected storage"] = from_disk, ["absent storage"] = from_disk, ["cut storage"] = from_disk,
  },
  adopts = session.setup == "cartridge"
    and { gliders = true, arcade = true, rooms = true, podium = true, variety = true, editor = true } or nil,
  drive = drive,
  firmware = firmware,
  key = key,
  storage = from_disk and {
    read = drive.record, write = drive.put_record, fault = drive.fault, is_cut = drive.is_cut,
  } or nil,
  power_off = firmware.disconnect,
  flushes = { "video_frame", "cells_frame" },
  stack_size = 104,
  glide_grain = 2, -- across
  writable = { { 0, 0x4f }, { 0x200, 0x33f }, { 0xd000, 0xd7ff } }, -- the OS's variables, and the chips
  swapped = { { WINDOW, WINDOW_END - 1 }, { 0xc000, 0xffff } },
}

function atari.peek(address)
  return bus:read_u8(address)
end

function atari.poke(address, byte)
  bus:write_u8(address, byte)
end

-- In a row of text, orange's shapes also stand for green's, violet's and a banner's, which are cyan's.
local function seat_by_hue(x, y)
  if y > 0 and console:byte("scene") == C.SCENE_ARENA then
    return console:byte("row_style", y) == STYLE_LABEL and 0 or 1
  end
  local hue = console:byte("row_accents", x // 10 * console.ROWS + y)
  for seat = 2, 3 do
    if hue == console:byte("ink_hue", seat) then return seat end
  end
  return 0
end

-- In place of a glyph that is lent to a glider, the screen code that lies under it.
local function under_gliders(x, y, code)
  local slot = (code & 0x7f) - console:byte("first_slot_glyph")
  if slot < 0 or slot >= SLOTS then return code end
  local cell = console:byte("cell_high", slot) << 8 | console:byte("cell_low", slot)
  return cell == SCREEN + y * 40 + x and console:byte("slot_under", slot) or code
end

-- The tile that has borrowed a glyph, if any has: see platform/atari/loans.s.
local function borrower_of(glyph)
  local arcade_tiles = C.ARCADE_TILES_END - C.TILE_PICKUP
  for loan = 0, 2 * arcade_tiles + C.MAX_RIDERS - 1 do
    if LOAN_GLYPHS:byte(loan + 1) == glyph and console:byte("is_on_loan", loan) ~= 0 then
      return loan < 2 * arcade_tiles and C.TILE_PICKUP + loan % arcade_tiles or C.TILE_LIT
    end
  end
  return nil
end

-- A tile that a band of text hides is still given. The logo, which is no tile, reads as solid.
function atari.tile(x, y)
  if y >= console.ROWS or bus:read_u8(DMA_SHADOW) & WITH_PLAYERS == 0 then return C.TILE_FLOOR end
  local code = bus:read_u8(SCREEN + y * 40 + x)
  if IS_FULL then code = under_gliders(x, y, code) end
  if bus:read_u8(SCENE) == C.SCENE_DUEL then return duel_screen.tile(x, y, code) end
  if bus:read_u8(ROW_STYLE + y) == STYLE_LOGO then return C.TILE_SOLID end
  local glyph = code & 0x7f
  if glyph == C.TILE_FLOOR or glyph == GLYPH_GRID then return C.TILE_FLOOR end
  if glyph == GLYPH_LIFE then return TILE_HEAD_UP end
  if glyph == GLYPH_WARNING then return C.TILE_WARNING end
  local borrower = IS_FULL and IS_LENT[glyph] and borrower_of(glyph)
  if borrower then return borrower end
  local is_text = bus:read_u8(DISPLAY_LIST + (y == 0 and 3 or 5 + y)) & 0x0f == 2
  if not is_text then return glyph end
  local is_orange = code >= C.TILE_RIDERS and code < C.TILE_RIDERS + C.RIDER_TILES
  return is_orange and glyph + seat_by_hue(x, y) * C.RIDER_TILES or glyph
end

function atari.cell(x, y)
  return PICTURE_LEFT + x * 8, PICTURE_TOP + y * 8, 8, 8
end

-- Whether a loader's line of text, found through its display list, has these words.
function atari.loader_says(text)
  local peek = atari.peek
  local list, bytes = peek(SDLSTL) | peek(SDLSTL + 1) << 8, {}
  for i = 1, 32 do bytes[i] = string.char(peek(list + i - 1)) end
  local line = table.concat(bytes):match("\x42(..)\x41")
  if not line then return false end
  for i = 1, 40 do bytes[i] = string.char(peek(string.unpack("<I2", line) + i - 1) + 32 & 0x7f) end
  return table.concat(bytes):find(text, 1, true)
end

function atari.press_reset()
  machine:soft_reset()
  session.wait(2)
end

function atari.scramble(random)
  firmware.litter = random
  bus:write_u8(PUPBT1, 0)
  atari.press_reset()
end

-- MAME has one palette, whose hues lie between those of the two regions: the game's NTSC orange would
-- be pink in it. PAL's are a step further round the circle, and NTSC's half a step back.
local function turn_hues()
  local palette, mame = machine.palettes[":palette"], {}
  for pen = 0x10, 0xff do mame[pen] = palette:pen_color(pen) end
  for pen = 0x10, 0xff do
    local before = mame[pen < 0x20 and pen + 0xd0 or pen - 0x10]
    local after = mame[pen < 0xe0 and pen + 0x10 or pen - 0xd0]
    local between = (before >> 1 & 0x7f7f7f) + (mame[pen] >> 1 & 0x7f7f7f) | 0xff000000
    palette:set_pen_color(pen, session.region == "pal" and after or between)
  end
end

turn_hues()
if session.power_ons == 1 then
  drive.insert(session.images .. (is_64k and "/lightwall-xl.atr" or "/lightwall.atr"))
end
if not session.own_roms then
  firmware.connect(cpu, not from_disk and session.read_file(session.image) or nil)
end

return atari
