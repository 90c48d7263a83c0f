-- The Commodore 64's adapter. See lua/console.lua.
local C = require("constants")
local session = require("session")
local fields = require("fields")
local drive = require("commodore.drive")
local kernal = require("commodore.kernal")

if session.setup == "program" then session.link = "c64-program" end

local machine = manager.machine
local ram = emu.item(machine.devices[":ram"].items["0/m_pointer"])
local banking = {}
for _, line in ipairs { "charen", "loram", "hiram" } do
  banking[line] = emu.item(machine.devices[":"].items["0/m_" .. line])
end

local SCREEN_PAGE, KEY_BUFFER, KEY_COUNT, PROGRAM_END = 0x0288, 0x0277, 0xc6, 0x2d
local QUEUE_SIZE, INTERRUPTS_OFF, IDLE_TIMER_CLOCK = 64, 0x04, 20000
local READY = "\x12\x05\x01\x04\x19." -- in screen codes
local PICTURE_LEFT, PICTURE_TOP = 32, session.region == "pal" and 35 or 10

local function key(row, name)
  return fields.find(":ROW" .. row, "^" .. name .. "$")
end

local function stick(tag)
  return fields.stick(tag, { fire = fields.find(tag, "Button 1"), pause = key(5, "P") })
end

-- The game reads a key twice, and on NTSC a frame of MAME's can end between the two.
local function key_group(pad)
  pad.keys, pad.least_frames, pad.pause = true, 2, key(5, "P")
  return pad
end

local c64 = {
  cpu = ":u7",
  columns = C.PORT_COLUMNS,
  stack_size = 0x60,
  saves_state = true,
  uncharged_cycles = 25 * 43, -- the VIC's bad lines
  glide_routines = { "motion_tick", "sprites_frame" },
  pads = {
    stick(":joy1:joy:JOY"),
    stick(":joy2:joy:JOY"),
    stick(":user:4cga:JOY3"),
    stick(":user:4cga:JOY4"),
    key_group { up = key(1, "W"), left = key(1, "A"), down = key(1, "S"), right = key(2, "D"),
      fire = key(1, "Shift %(Left%)") },
    key_group { up = key(4, "I"), left = key(4, "J"), down = key(4, "K"), right = key(5, "L"),
      fire = key(6, "Shift %(Right%)") },
  },
  window = { arrows = 2, wasd = 5, ijkl = 6, game_pads = { 2, 1, 3, 4 } },
  has = {
    ["keyboard"] = true, ["four sticks"] = true, ["C64"] = true, ["protected storage"] = true,
    ["full storage"] = true, ["absent storage"] = true, ["cut storage"] = true,
  },
  -- The processor's port, the KERNAL's variables, the screen, the floor's glyph, the chips and the vectors.
  writable = { { 0, 1 }, { 0x90, 0xff }, { 0x259, 0x2a6 }, { 0x314, 0x333 }, { 0x400, 0x7ff },
    { 0x900, 0x907 }, { 0xd000, 0xdfff }, { 0xfffa, 0xffff } },
  swapped = session.setup ~= "program" and { { 0x4000, 0xefff } } or nil, -- the window is within this
  chips = { 0xd000, 0xdfff },
  restore_key = fields.find(":RESTORE", "RESTORE"),
  drive = drive,
  storage = drive.storage,
  restored = function()
    drive.device = 8
    kernal.reset()
  end,
  power_off = kernal.disconnect,
}

function c64.peek(address)
  return ram:read(address)
end

function c64.poke(address, byte)
  ram:write(address, byte)
end

local function is_interrupted()
  local has_kernal = banking.hiram:read(0) == 1
  return not has_kernal and machine.devices[c64.cpu].state.P.value & INTERRUPTS_OFF ~= 0
end

-- An NTSC frame of MAME's can end while the interrupt is drawing a tick. The beam will show all of
-- that tick, so the rest is read from the queue.
local function tiles_being_drawn()
  local console, tiles = require("console"), {}
  if not is_interrupted() then return tiles end
  local entry = console:byte("queue_drawn")
  for _ = 1, (console:byte("queue_shown") - entry) % QUEUE_SIZE do
    local cell = console:byte("queue_y", entry) * 40 + console:byte("queue_x", entry)
    tiles[cell] = console:byte("queue_tile", entry)
    entry = (entry + 1) % QUEUE_SIZE
  end
  return tiles
end

local being_drawn, drawn_in

function c64.tile(x, y)
  if drawn_in ~= session.frame then being_drawn, drawn_in = tiles_being_drawn(), session.frame end
  return being_drawn[y * 40 + x] or ram:read(ram:read(SCREEN_PAGE) * 256 + y * 40 + x)
end

function c64.shows_glide()
  local console = require("console")
  return console:byte("is_fresh") == 0 or is_interrupted()
end

function c64.cell(x, y)
  return PICTURE_LEFT + x * 8, PICTURE_TOP + y * 8, 8, 8
end

-- MAME steps both CIAs at every cycle, for a quarter of its time. Once the title is up, only a true
-- drive needs their timers. A chip takes up a new clock when its state is loaded. Slowed, they can
-- turn left Shift into a push of a stick, so a long soak has them at full speed.
function c64.slow_idle_chips()
  if os.getenv("SOAK_MINUTES") then return end
  for _, cia in ipairs(session.own_roms and {} or { ":u1", ":u2" }) do
    emu.item(machine.devices[cia].items["0/m_unscaled_clock"]):write(0, IDLE_TIMER_CLOCK)
  end
end

function c64.has_io()
  return banking.charen:read(0) == 1 and banking.loram:read(0) | banking.hiram:read(0) == 1
end

-- There is code under the chips, which only the coming of a part may change.
function c64.guard(console)
  console:watch("write", 0xd000, 0xdfff, function(at)
    if c64.has_io() or console:look_up("is_coming") and console:byte("is_coming") ~= 0 then return end
    error(("a write to $%04x, under the I/O"):format(at), 0)
  end)
end

-- A sprite takes 2 cycles from each of its 21 lines, and 3 more unless the one before it is on that
-- line too. PAL shows a duel's five twice. Gliders count as if each were alone.
function c64.uncharged_now(console)
  local cycles = console:byte("wall_sprites") == 0 and 0 or 13 * 21 * (session.region == "pal" and 2 or 1)
  return cycles + c64.gliders_cycles(console)
end

function c64.gliders_cycles(console)
  local shown, large, cycles = console:byte("sprites_shown"), 0, 0
  if shown ~= 0 then large = console:byte("large") end
  for sprite = 0, 7 do
    if shown >> sprite & 1 == 1 then cycles = cycles + 5 * 21 * (1 + (large >> sprite & 1)) end
  end
  return cycles
end

function c64.scramble(random)
  local colours = machine.memory.shares[":color_ram"]
  for address = 0, 0xffff do ram:write(address, random()) end
  for address = 0, 0x3ff do colours:write_u8(address, random() & 0x0f) end
  machine:soft_reset()
  session.wait()
end

-- Through the KERNAL's key buffer, which is many times faster than pressing the keys.
local function type_line(text)
  for character in (text .. "\r"):gmatch(".") do
    session.wait_until("BASIC to take a key", 5, function() return ram:read(KEY_COUNT) < 8 end)
    ram:write(KEY_BUFFER + ram:read(KEY_COUNT), character:byte())
    ram:write(KEY_COUNT, ram:read(KEY_COUNT) + 1)
  end
end

local function prompts()
  return select(2, ram:read_block(0x0400, 1000):gsub(READY:gsub("%.", "%%."), ""))
end

local function load_from_disk()
  type_line(('LOAD"*",%d,1'):format(drive.device))
  -- A file that starts itself never comes back to the prompt.
  session.wait_until("the game to load", 180, function()
    return prompts() ~= 1 or ram:read(SCREEN_PAGE) ~= 4
  end)
  if prompts() == 2 then type_line("RUN") end
end

-- As a flash cartridge's menu does it.
local function inject_program()
  local program = session.read_file(session.image)
  local start = string.unpack("<I2", program)
  for i = 3, #program do ram:write(start + i - 3, program:byte(i)) end
  ram:write(PROGRAM_END, start + #program - 2 & 0xff)
  ram:write(PROGRAM_END + 1, start + #program - 2 >> 8)
  type_line("RUN")
end

function c64.boot()
  if session.setup == "cartridge" then return end
  session.wait_until("BASIC", 10, function() return prompts() == 1 end)
  if session.setup == "disk" then load_from_disk() else inject_program() end
end

drive.connect(session.images .. "/lightwall.d64")
if not session.own_roms then
  kernal.connect(machine.devices[c64.cpu], {
    variables = { status = 0x90, load_end = 0xae, name_length = 0xb7, file = 0xb8, secondary = 0xb9,
      device = 0xba, name = 0xbb },
    is_in = function() return banking.hiram:read(0) == 1 end,
    peek = c64.peek,
  })
end

return c64
