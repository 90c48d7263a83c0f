-- The PC Engine's adapter. See lua/console.lua.
local C = require("constants")
local session = require("session")
local fields = require("fields")
local console = require("console")
local storage = dofile(session.launcher .. "/machines/pce/backup_ram.lua") -- anew for each power-on

local machine = manager.machine
local bus = machine.devices[":maincpu"].spaces["program"]

local function saved_item(device, name)
  return emu.item(machine.devices[device].items["0/" .. name])
end

local video_ram = saved_item(":huc6270", "m_vram")
local sprites = saved_item(":huc6270", "m_sat")
local colours = saved_item(":huc6260", "m_palette")

local RAM, RAM_SIZE = 0x1f0000, 0x2000
local WINDOW, RESIDENT, RESIDENT_ON_CARD = 0x4000, 0x8000, 0x2000
local NAME_COLUMNS, NAME_ROWS = 64, 32 -- platform/pce/hardware.inc
local TILE_PATTERNS, HORIZON_PATTERNS = 0x100, 0x300
local TILE_GRID, NOT_A_TILE = C.ALL_TILES, 255
local PICTURE_LEFT, PICTURE_TOP, DOTS_A_PIXEL = 144, 36, 3

local function pad(tag, buttons)
  buttons = tag .. (buttons or ":BUTTONS")
  return fields.stick(tag .. ":DIRECTION", {
    fire = fields.find(buttons, "Button I$"),
    second = fields.find(buttons, "Button II$"),
    pause = fields.find(buttons, "Run$"),
  })
end

local pce = {
  cpu = ":maincpu",
  columns = C.PORT_COLUMNS,
  saves_state = true,
  stack_page = 0x2100,
  writable = {}, -- the chips are outside the RAM and the card
  pads = {},
  window = { arrows = 1, wasd = 2, ijkl = 3, game_pads = { 1, 2, 3, 4 } },
  has = { ["four sticks"] = session.setup == "multitap", ["full storage"] = true, ["cut storage"] = true },
  storage = storage,
  power_off = storage.power_off,
  saved_item = saved_item,
}

if session.setup == "multitap" then
  for socket = 1, 4 do pce.pads[socket] = pad((":ctrl:multitap:ctrl%d:joypad2"):format(socket)) end
elseif session.setup == "one-pad" then
  pce.pads[1] = pad(":ctrl:joypad2")
else
  pce.pads[1] = pad(":ctrl:avenue_pad_6", ":BUTTONS_0")
  fields.find(":ctrl:avenue_pad_6:JOY_MODE", "Mode").user_value = 1 -- its switch, set to six buttons
end

-- The game sees RAM at both $0000 and $2000. An address beyond its 64 KB is one of the bus already.
function pce.bus(address)
  if address > 0xffff then return address end
  if address < WINDOW then return RAM + address % RAM_SIZE end
  if address >= RESIDENT then return address - RESIDENT + RESIDENT_ON_CARD end
  return address - WINDOW + console:address("__LOBBY_FILEOFFS__") -- the first part stands for them all
end

function pce.peek(address)
  return bus:read_u8(pce.bus(address))
end

function pce.poke(address, byte)
  bus:write_u8(pce.bus(address), byte)
end

-- Row -1 is the margin above the screen, where a duel has its top border.
function pce.tile(x, y)
  local pattern = video_ram:read(y % NAME_ROWS * NAME_COLUMNS + x) & 0xfff
  local tile = pattern - TILE_PATTERNS
  if tile == TILE_GRID or pattern >> 8 == HORIZON_PATTERNS >> 8 then return C.TILE_FLOOR end
  return tile >= 0 and tile < TILE_GRID and tile or NOT_A_TILE
end

function pce.cell(x, y)
  return PICTURE_LEFT + x * 8 * DOTS_A_PIXEL, PICTURE_TOP + y * 8, 8 * DOTS_A_PIXEL, 8
end

-- Most of MAME's time goes on pixels and samples, even when nothing shows or plays them. All that the
-- game gets back from either kind of chip is the frame interrupt, and that keeps its period.
local WALKED_LINES, IDLE_SOUND_CLOCK = 8, 6000
local lines, top_margin = saved_item(":huc6260", "m_height"), saved_item(":huc6270", "m_vpr")

function pce.stop_picture_and_sound()
  local picture = { lines = lines:read(0), top_margin = top_margin:read(0) }
  saved_item(":maincpu:psg", "m_unscaled_clock"):write(0, IDLE_SOUND_CLOCK)
  console:save_state("hushed") -- a chip takes up a new clock when its state is loaded
  console:load_state("hushed")
  coroutine.wrap(function()
    emu.wait(console.screen:time_until_pos(1)) -- from a line past the last, the chips would never return
    lines:write(0, WALKED_LINES) -- they sleep through the rest of each frame
    top_margin:write(0, 0)
  end)()
  session.wait(3)
  return picture
end

function pce.restart_picture(picture)
  lines:write(0, picture.lines)
  top_margin:write(0, picture.top_margin)
end

-- The colours and the sprites are random at power-on too.
function pce.scramble(random)
  local function fill(item, mask)
    for index = 0, item.count - 1 do item:write(index, (random() << 8 | random()) & mask) end
  end
  for address = 0, RAM_SIZE - 1 do pce.poke(address, random()) end
  fill(video_ram, 0xffff)
  fill(sprites, 0xffff)
  fill(colours, 0x1ff)
  machine:soft_reset()
  session.wait()
end

return pce
