-- The Commodore Plus/4's adapter. See lua/console.lua.
local C = require("constants")
local session = require("session")
local console = require("console")
local fields = require("fields")
local drive = require("commodore.drive")
local kernal = require("commodore.kernal")
local timing = dofile(session.launcher .. "/machines/plus4/timing.lua")

local machine = manager.machine
local ram = emu.item(machine.devices[":ram"].items["0/m_pointer"])
local rom_is_in = emu.item(machine.devices[":u1"].items["0/m_rom"])

local GO = 0x0333 -- see kernal.s
local KEY_BUFFER, KEY_COUNT = 0x0527, 0xef
local READY = "\x12\x05\x01\x04\x19." -- in screen codes
local PICTURE_LEFT, PICTURE_TOP = 8, 8

local function key(row, name)
  return fields.find(":ROW" .. row, "^" .. name .. "$")
end

local function stick(tag)
  return fields.stick(tag, { fire = fields.find(tag, "Button 1"), pause = key(5, "P") })
end

local plus4 = {
  cpu = ":u2",
  columns = C.PORT_COLUMNS,
  screen = timing.screen,
  stack_size = 0x60,
  saves_state = true,
  flushes = { "cells_draw_queue" },
  glide_routines = { "motion_tick", "gliders_frame" },
  pads = {
    stick(":joy1:joy:JOY"),
    stick(":joy2:joy:JOY"),
    { keys = true, up = key(1, "W"), left = key(1, "A"), down = key(1, "S"), right = key(2, "D"),
      fire = key(1, "Shift.*"), pause = key(5, "P") },
    { keys = true, up = key(4, "I"), left = key(4, "J"), down = key(4, "K"), right = key(5, "L"),
      fire = key(0, "Return"), pause = key(5, "P") },
  },
  window = { arrows = 1, wasd = 3, ijkl = 4, game_pads = { 1, 2 } },
  has = {
    ["keyboard"] = true, ["protected storage"] = true, ["full storage"] = true, ["absent storage"] = true,
    ["cut storage"] = true,
    ["four sticks"] = true, -- the groups of keys ride as the third and the fourth
  },
  -- The KERNAL's zero page, the screen and the chips.
  writable = { { 0x90, 0xff }, { C.TED_COLOURS_AT, C.TED_GLYPHS_AT - 1 }, { 0xfd00, 0xff3f } },
  swapped = { { console:address("__ROOMS_START__"), console:address("__ONCE_START__") - 1 } },
  drive = drive,
  storage = drive.storage,
  restored = function()
    drive.device = 8
    kernal.reset()
  end,
  power_off = function()
    session.before_turn = nil
    kernal.disconnect()
  end,
}

function plus4.peek(address)
  return ram:read(address)
end

function plus4.poke(address, byte)
  ram:write(address, byte)
end

function plus4.tile(x, y)
  local tile = ram:read(C.TED_TILES_AT + y * C.PORT_COLUMNS + x)
  if tile < C.SLOT_FIRST_GLYPH or tile >= C.SLOT_GLYPHS_END then return tile end
  return console:byte("slot_tile", tile - C.SLOT_FIRST_GLYPH)
end

function plus4.shows_glide()
  return console:byte("gliders_are_fresh") == 0
end

function plus4.cell(x, y)
  return PICTURE_LEFT + x * 8, PICTURE_TOP + y * 8, 8, 8
end

function plus4.scramble(random)
  for address = 0, 0xffff do ram:write(address, random()) end
  machine:soft_reset()
  session.wait()
end

-- With Commodore's own ROMs, through the KERNAL's key buffer.
local function type_at_prompt(prompt, text)
  session.wait_until("BASIC", 180, function()
    return select(2, ram:read_block(C.TED_TILES_AT, C.TED_CELLS):gsub(READY:gsub("%.", "%%."), "")) == prompt
  end)
  for at = 1, #text do ram:write(KEY_BUFFER + at - 1, text:byte(at)) end
  ram:write(KEY_COUNT, #text)
end

function plus4.boot()
  if session.own_roms then
    type_at_prompt(1, 'DLOAD"*\r')
    type_at_prompt(2, "RUN\r")
  else
    session.wait()
    ram:write(GO, drive.device)
  end
end

session.before_turn = timing.begin_frame
timing.mend()
drive.connect(session.image)
if not session.own_roms then
  kernal.connect(machine.devices[plus4.cpu], {
    variables = { status = 0x90, load_end = 0x9d, name_length = 0xab, file = 0xac, secondary = 0xad,
      device = 0xae, name = 0xaf },
    is_in = function() return rom_is_in:read(0) == 1 end,
    peek = plus4.peek,
  })
end

return plus4
