-- The NES's adapter. See lua/console.lua.
local C = require("constants")
local session = require("session")
local fields = require("fields")
local console = require("console")

local machine = manager.machine
local cpu = machine.devices[":maincpu"]
local video = machine.devices[":ppu"].spaces["videoram"]

local function item(device, name)
  return emu.item(machine.devices[device].items["0/" .. name])
end

local ram, battery = item(":maincpu", ":mainram"), item(":nes_slot:sxrom", "m_battery")
local oam, colours = item(":ppu", "m_spriteram"), item(":ppu", "m_palette_ram")

local BATTERY, NAMETABLE, ATTRIBUTES = 0x6000, 0x2000, 0x23c0
local FIRST_FLAME, PATTERN_LINE = 60, 1
local TILE_BOX_WALLS = C.TILE_RIDERS + C.RIDER_TILES

-- What each of the port's own tiles stands for: the frame, with the floor's dot, and a box's walls.
local OWN_TILES = {}
for piece = 1, 9 do OWN_TILES[piece] = piece == 5 and C.TILE_FLOOR or C.TILE_BORDER end
for shape = 0, C.WALL_SHAPES - 1 do OWN_TILES[#OWN_TILES + 1] = TILE_BOX_WALLS + shape end
local TILES = C.ALL_TILES

local function pad(tag)
  return fields.stick(tag, { fire = fields.find(tag, "A$"), second = fields.find(tag, "B$"),
    pause = fields.find(tag, "Start$") })
end

-- MAME lists a plain pad's A and B twice, once for a kind of pad that is not plugged in.
local function plain_pad(number)
  local tag = (":ctrl%d:joypad:JOYPAD"):format(number)
  return fields.stick(tag, { fire = fields.find(tag, "^P%d A$"), second = fields.find(tag, "^P%d B$"),
    pause = fields.find(tag, "Start$") })
end

local four_score = session.setup == "four-score"

local nes = {
  cpu = ":maincpu",
  columns = C.PORT_COLUMNS,
  stack_size = 0x60,
  saves_state = true,
  writable = { { 0x2000, 0x2007 }, { 0x4000, 0x4017 }, { 0x8000, 0xffff } }, -- the chips and the mapper
  pads = four_score and {
    pad(":ctrl1:4score_p1p3:PAD1"), pad(":ctrl2:4score_p2p4:PAD2"),
    pad(":ctrl1:4score_p1p3:PAD3"), pad(":ctrl2:4score_p2p4:PAD4"),
  } or { plain_pad(1), plain_pad(2) },
  window = four_score and { arrows = 1, wasd = 2, ijkl = 3, game_pads = { 1, 2, 3, 4 } }
    or { arrows = 1, wasd = 2, game_pads = { 1, 2 } },
  has = { ["NES"] = true, ["four sticks"] = four_score, ["cut storage"] = true },
}

-- ---- Memory ----

function nes.peek(address)
  if address < BATTERY then return ram:read(address) end
  return battery:read(address - BATTERY)
end

function nes.poke(address, byte)
  if address < BATTERY then ram:write(address, byte) else battery:write(address - BATTERY, byte) end
end

-- ---- Screen ----

-- The nametable's column and row for a cell. See platform/nes/blocks.s and panel.s.
local function place(x, y)
  local scene = console:byte("screen_scene")
  local is_panel = scene == C.SCENE_DUEL and x >= C.DUEL_COLUMNS and y < console.ROWS - 1
  local column = is_panel and x or (x + 1) % 32
  return column, y + ((scene == C.SCENE_DUEL or scene == C.SCENE_ARENA and y > 0) and 2 or 1)
end

function nes.cell(x, y)
  local column, row = place(x, y)
  local left = (column * 8 - console:byte("ppu_scroll_x")) % 256
  return left, row * 8 + 240 - console:byte("ppu_scroll_y"), 8, 8
end

-- Patterns are numbered as a screen asks for them, so the game's own list says which tile each is.
local function tiles_by_pattern()
  local count = TILES + #OWN_TILES
  local made = battery:read_block(console:address("patterns_made") - BATTERY, 3 * count)
  local tiles = {}
  for at, pattern in ipairs { made:byte(1, -1) } do
    local tile = (at - 1) % count
    tiles[pattern] = OWN_TILES[tile - TILES + 1] or tile
  end
  tiles[0], tiles[PATTERN_LINE] = C.TILE_FLOOR, C.TILE_BORDER
  return tiles
end

local picture = {}

-- What the PPU holds, worked out once a frame.
local function look()
  if picture.frame == session.frame then return picture end
  picture = { frame = session.frame, tiles = tiles_by_pattern(), sprites = {}, line = {},
    lit = console:byte("ppu_lit") ~= 0 }
  local left, top = console:byte("ppu_scroll_x"), 240 - console:byte("ppu_scroll_y") - 1
  for at = C.GLIDERS * 4, (FIRST_FLAME - 1) * 4, 4 do
    local row = (oam:read(at) - top) // 8 -- a jolt moves it by less than a row
    if oam:read(at + 1) == PATTERN_LINE and oam:read(at) < 240 then
      picture.line[#picture.line + 1] = at
    else
      picture.sprites[row * 32 + (oam:read(at + 3) + left) // 8 % 32] = at
    end
  end
  return picture
end

-- For a watch that reads the screen after a blank, in a frame that has been looked at before it.
function nes.look_again()
  picture = {}
end

-- The pattern at a cell, and its palette of the eight.
local function pattern_at(x, y)
  local column, row = place(x, y)
  local sprite = look().sprites[row * 32 + column]
  local pattern = video:read_u8(NAMETABLE + row * 32 + column)
  if x == C.DUEL_COLUMNS - 1 and (y < console.ROWS - 1 or pattern == 0) then -- a duel's right border
    sprite = look().line[y + 1] or sprite
  end
  if sprite then return oam:read(sprite + 1), 4 + (oam:read(sprite + 2) & 3) end
  local attribute = video:read_u8(ATTRIBUTES + row // 4 * 8 + column // 4)
  return pattern, attribute >> (row & 2) * 2 + (column & 2) & 3
end

function nes.shows_glide()
  return console:byte("glide_stage") == 0
end

-- The logo is no tile of tiles.h, and reads as one past the last.
function nes.tile(x, y)
  local seen = look()
  return not seen.lit and C.TILE_FLOOR or seen.tiles[pattern_at(x, y)] or TILES
end

-- Leaving gliders aside, the set of the console's colours that a cell is drawn in.
function nes.colours(x, y)
  local pattern, palette = pattern_at(x, y)
  local found = {}
  for at = pattern * 16, pattern * 16 + 7 do
    local low, high = video:read_u8(at), video:read_u8(at + 8)
    for slot, pixels in ipairs { low & ~high, high & ~low, low & high } do
      if pixels ~= 0 then found[colours:read(palette * 4 + slot)] = true end
    end
  end
  return found
end

-- Not counting flames, which come last and may be lost.
function nes.most_sprites_on_a_line()
  local lines, most = {}, 0
  for sprite = 0, FIRST_FLAME - 1 do
    local top = oam:read(sprite * 4)
    lines[top] = (lines[top] or 0) + 1
    if top < 240 then most = math.max(most, lines[top]) end
  end
  return most
end

-- ---- Power ----

-- A program in RAM: it stops the frame interrupt and the picture, and then jumps to itself.
local PARKING = { 0xa9, 0, 0x8d, 0x00, 0x20, 0x8d, 0x01, 0x20, 0x4c, 0x08, 0x01 }
local PARKING_START, PARKED, PARKING_END = 0x100, 0x108, 0x10b

local function load(address, bytes)
  for at, byte in ipairs(bytes) do ram:write(address + at - 1, byte) end
end

-- Goes in by the frame interrupt's vector. MAME may be half way through an instruction, so the
-- program counter cannot be set from here.
local function park()
  local tap = cpu.spaces["program"]:install_read_tap(0xfffa, 0xfffb, "park", function(address)
    load(PARKING_START, PARKING)
    return PARKING_START >> 8 * (address & 1) & 0xff
  end)
  session.wait_until("a frame interrupt", 1, function() return cpu.state["CURPC"].value == PARKED end)
  tap:remove()
end

local function store(bytes, byte, address)
  table.move({ 0xa9, byte, 0x8d, address & 0xff, address >> 8 }, 1, 5, #bytes + 1, bytes)
end

local function store_in_mapper(bytes, value, register)
  for bit = 0, 4 do store(bytes, value >> bit & 1, register) end
end

-- MAME always starts the mapper the same way, so the processor is made to spoil it: `bank` at the
-- top of memory, any mirroring, the battery RAM off or on, and a register half written.
local function spoil_mapper_and_reset(random, bank)
  local TOP_SWITCHES = 0x08
  local bytes = {}
  store(bytes, 0x80, 0x8000)
  store_in_mapper(bytes, random() & 0x13 | TOP_SWITCHES, 0x8000)
  store_in_mapper(bytes, random(), 0xa000)
  store_in_mapper(bytes, random(), 0xc000)
  store_in_mapper(bytes, random() & 0x10 | bank, 0xe000)
  for _ = 1, random() % 5 do store(bytes, random() & 1, 0x8000) end
  table.move({ 0x6c, 0xfc, 0xff }, 1, 3, #bytes + 1, bytes) -- jmp ($fffc)
  load(PARKING_END, bytes)
  ram:write(PARKED + 1, PARKING_END & 0xff)
end

function nes.scramble(random, bank)
  park()
  local patterns = item(":nes_slot:sxrom", "m_vram")
  for at = 0, 0x7ff do
    if at < PARKED or at >= PARKING_END then ram:write(at, random()) end
  end
  for at = 0, 0x1fff do
    battery:write(at, random())
    patterns:write(at, random())
  end
  for at = 0, 0xfff do video:write_u8(NAMETABLE + at, random()) end
  for at = 0, 0xff do oam:write(at, random()) end
  for at = 0, 0x1f do colours:write(at, random() & 0x3f) end
  spoil_mapper_and_reset(random, bank or random() % 8)
  session.wait()
end

-- ---- Storage: see platform/nes/storage.s ----

local SIGNATURE, HEAD_SIZE = "LIGHTWAL", 160
local SIGNED_SIZE, TAIL_SIZE = HEAD_SIZE + #SIGNATURE, C.STORAGE_SIZE - HEAD_SIZE
local cut_tap, bytes_until_cut

local function head_start(slot)
  return console:address("saves") + slot * SIGNED_SIZE
end

local function tail_start(slot)
  return console:address("tails") + slot * TAIL_SIZE
end

local function short_start(slot)
  return console:address("storage_shelf") + (slot - C.STORAGE_LONG_SLOTS) * C.STORAGE_SHORT_SIZE
end

local FIRST_SAVED = short_start(C.STORAGE_LONG_SLOTS)

nes.storage = {}

function nes.storage.read(slot)
  if slot >= C.STORAGE_LONG_SLOTS then
    return battery:read_block(short_start(slot) - BATTERY, C.STORAGE_SHORT_SIZE):match("^LW.*")
  end
  local head = battery:read_block(head_start(slot) - BATTERY, SIGNED_SIZE)
  local tail = battery:read_block(tail_start(slot) - BATTERY, TAIL_SIZE)
  return head:sub(HEAD_SIZE + 1) == SIGNATURE and head:sub(1, HEAD_SIZE) .. tail or nil
end

function nes.storage.write(slot, bytes)
  if slot >= C.STORAGE_LONG_SLOTS then
    for at = 1, C.STORAGE_SHORT_SIZE do nes.poke(short_start(slot) + at - 1, (bytes or ""):byte(at) or 0) end
    return
  end
  local head = bytes and string.pack("c" .. HEAD_SIZE, bytes:sub(1, HEAD_SIZE)) .. SIGNATURE or ""
  for at = 1, SIGNED_SIZE do nes.poke(head_start(slot) + at - 1, head:byte(at) or 0) end
  for at = 1, TAIL_SIZE do nes.poke(tail_start(slot) + at - 1, (bytes or ""):byte(HEAD_SIZE + at) or 0) end
end

function nes.storage.fault(kind, bytes)
  if cut_tap then cut_tap:remove() end
  cut_tap, bytes_until_cut = nil, bytes
  if kind ~= "cut" then return end
  cut_tap = cpu.spaces["program"]:install_write_tap(FIRST_SAVED, head_start(2) - 1, "cut",
    function(address)
      bytes_until_cut = bytes_until_cut - 1
      if bytes_until_cut < 0 then return nes.peek(address) end
    end)
end

function nes.storage.is_cut()
  return cut_tap ~= nil and bytes_until_cut < 0
end

local saves = FIRST_SAVED - BATTERY
local keep_now = require("battery").keep(battery, saves, battery.count - saves, require("old_saves"))

function nes.power_off()
  nes.storage.fault(nil)
  keep_now()
end

return nes
