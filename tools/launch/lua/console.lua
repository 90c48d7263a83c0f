-- Any of the machines, as a script sees it: power, pads, screen and memory.
--
-- machines/NAME/adapter.lua is run at every power-on. If the image has a link of its own, it first
-- sets session.link to that folder's name. It returns what differs between the machines:
--
--   cpu                 the tag of MAME's processor
--   columns             PORT_COLUMNS
--   pads                in the order of PORT_PAD_NAMES; each maps up, down, left, right, fire and,
--                       if it has them, second and pause to MAME's fields. `keys = true` marks a
--                       group of keys, and `least_frames` one that cannot notice a one-frame tap
--   window              which pad each of the player's controls works:
--                       { arrows = 1, wasd = 2, ijkl = 3, game_pads = { 1, 2, 3, 4 } }
--   has                 a set of hardware that scenarios may ask for
--   adopts              optional: a set of those, whose scenarios this set-up plays since the first cannot
--   peek(address)       a byte of RAM, by its address in the linker's map, with no side effect
--   poke(address, byte)
--   tile(x, y)          the Tile of src/tiles.h that video memory holds at that cell. gliders.lua
--                       adds the heads that are gliding
--   shows_glide()       optional: whether the last video_glide() has reached the screen, if that is
--                       not simply at the next frame interrupt
--   cell(x, y)          the left, top, width and height of that cell in MAME's picture
--   scramble(random)    fills RAM and video RAM from random(), and restarts the processor if it has
--                       already run the game's start-up
--   screen              optional: what stands for MAME's screen
--   boot()              optional: does what an owner does to start the image. It may wait
--   bus(address)        optional: where the processor's program space has a linker's address
--   chips, has_io()     optional: the range of the chips that lie over RAM, and whether they are in
--   stack_page          optional: where the processor's stack is, if not at $0100
--   stack_size          optional: how much of the top of that page is the stack's, if not all
--   flushes             optional: the routines of the frame interrupt that draw, if not video_frame
--   glide_routines      optional: those in which gliding takes its time, for the benchmark
--   glide_grain         optional: the dots that a glider moves by at least, across, if not 1
--   slow_idle_chips()   optional: makes states that are saved from now on quicker to run
--   stop_picture_and_sound(), restart_picture(what that returned)
--                       optional: for a machine whose chips MAME is slow at
--   uncharged_cycles    optional: how many a frame the real machine loses to video and MAME does not
--   uncharged_now(console)
--                       optional: how many more it loses to what is on the screen just now
--   writable            the { first, last } ranges outside the linker's map that the game may write
--   swapped             optional: more such ranges, which only part_reach and part_load may write
--   guard(console)      optional: watches for stray writes that no range can describe
--   stop_picture_and_sound()
--                       optional: makes MAME faster, for the soak. It removes every watch, and returns
--                       a function that brings the picture back
--   saves_state         optional: true if MAME's saved states work, which is faster than booting
--   restored()          optional: called when a saved state has been loaded
--   power_off()         optional: called before a power cycle. It must remove the adapter's taps
--   storage             optional: read(slot) gives a string or nil; write(slot, string or nil);
--                       fault(kind, bytes), where kind is nil, "protected", "full", "absent" or
--                       "cut": the power fails after so many more bytes are written, and from then
--                       is_cut() is true. `has` names the kinds that it knows, as "cut storage"
local C = require("constants")
local session = require("session")

local console = { ROWS = C.SCREEN_ROWS }

local MOST_FRAMES_SKIPPED = 10

local adapter
local held = {}
local taps = {}
local hurried = false

-- ---- Power ----

function console:connect()
  local folder = ("%s/machines/%s/"):format(session.launcher, session.machine)
  adapter = dofile(folder .. "adapter.lua")
  self.adapter = adapter
  require("gliders").lay_over(self)
  self.cpu = manager.machine.devices[adapter.cpu]
  self.screen = adapter.screen or manager.machine.screens:at(1)
  self.hertz = emu.item(self.cpu.items["0/m_unscaled_clock"]):read(0)
  if hurried then self:hurry() end
  if session.extension ~= "" then dofile(folder .. session.extension) end
end

-- Stops MAME drawing most frames. The machine runs just the same.
function console.hurry()
  hurried = true
  manager.machine.video.frameskip = MOST_FRAMES_SKIPPED
end

-- Starts the game and waits for its title.
function console:boot()
  if adapter.boot then adapter.boot() end
  session.wait_until("the title screen", 180, function() return self:find("PRESS FIRE") end)
end

-- Switches off and on. Only storage survives. Call boot() next.
function console:power_cycle()
  local before = session.power_ons
  self:release_all()
  self:unwatch_all()
  if adapter.power_off then adapter.power_off() end
  manager.machine:hard_reset()
  repeat session.wait() until session.power_ons > before
  self:connect()
end

function console.save_state(_, name)
  manager.machine:save(name)
  session.wait(2)
end

function console:load_state(name)
  self:release_all()
  self:unwatch_all()
  manager.machine:load(name)
  session.wait(2)
  if adapter.restored then adapter.restored() end
end

-- ---- Pads ----

function console:field(pad, button)
  local buttons = adapter.pads[pad] or error(("this machine has no pad %s"):format(pad), 0)
  return buttons[button] or error(("pad %d has no button '%s'"):format(pad, button), 0)
end

function console.set_field(_, field, down)
  held[field] = down or nil
  if down then field:set_value(1) else field:clear_value() end
end

function console:set(pad, button, down)
  self:set_field(self:field(pad, button), down)
end

function console:release_all()
  for field in pairs(held) do self:set_field(field, false) end
end

-- ---- Screen ----

local CHARACTERS = {}
for tile = 0, C.TILE_RIDERS - 1 do CHARACTERS[tile] = string.char(tile < 32 and tile + 64 or tile) end

-- A row's text, with `~` for each tile that is not in the font.
function console.row(_, y)
  local characters, tile = {}, adapter.tile
  for x = 0, adapter.columns - 1 do characters[x + 1] = CHARACTERS[tile(x, y)] or "~" end
  return table.concat(characters)
end

-- The column and row where `text` is, or nil.
function console:find(text)
  for y = 0, self.ROWS - 1 do
    local at = self:row(y):find(text, 1, true)
    if at then return at - 1, y end
  end
  return nil
end

-- Where the adapter can, spares MAME the picture and the sound altogether, in states saved from now on too.
function console:stop_picture()
  if adapter.stop_picture_and_sound then self.stopped_picture = adapter.stop_picture_and_sound() end
end

function console:restart_picture()
  if self.stopped_picture then adapter.restart_picture(self.stopped_picture) end
end

-- Until the next hurry().
function console:draw_every_frame()
  self:restart_picture()
  manager.machine.video.frameskip = 0
end

-- Brings MAME's picture up to date, which takes two frames if it is being hurried.
function console:develop()
  if not hurried then return end
  self:draw_every_frame()
  session.wait(3)
  self:hurry()
end

function console:screenshot(path)
  self:develop()
  local problem = self.screen:snapshot(path)
  assert(not problem, "cannot write " .. path)
end

-- ---- Memory ----

local symbols

-- The address of an assembly label or of a C name, or nil.
function console.look_up(_, name)
  if not symbols then
    local path = ("%s/%s/lightwall.labels"):format(session.images, session.link or session.machine)
    symbols = {}
    for address, label in assert(session.read_file(path), path):gmatch("al (%x+) %.(%S+)") do
      symbols[label] = tonumber(address, 16)
    end
  end
  return symbols["_" .. name] or symbols[name]
end

function console:address(name)
  return self:look_up(name) or error("the game has no symbol " .. name, 0)
end

function console:byte(name, offset)
  return adapter.peek(self:address(name) + (offset or 0))
end

function console:word(name, offset)
  return self:byte(name, offset) | self:byte(name, (offset or 0) + 1) << 8
end

function console:poke(name, offset, byte)
  adapter.poke(self:address(name) + offset, byte)
end

-- Calls action(address, byte) on each "read" or "write" of the processor from `first` to `last`.
function console:watch(access, first, last, action)
  local space = self.cpu.spaces["program"]
  local shift = adapter.bus and adapter.bus(first) - first or 0
  local tap = space["install_" .. access .. "_tap"](space, first + shift, last + shift, "watch",
    function(address, byte)
      local ok, problem = pcall(action, address - shift, byte)
      if not ok then session.interrupt(problem) end
    end)
  taps[tap] = true -- MAME removes a tap that Lua collects
  return tap
end

-- Calls action() when a routine in unbanked memory is entered. An interrupt that comes at that very
-- moment makes it call twice.
function console:watch_call(name, action)
  local address, counter = self:address(name), self.cpu.state["CURPC"]
  return self:watch("read", address, address, function()
    if counter.value == address then action() end
  end)
end

-- Calls action(entered, returned), in cycles, when such a routine returns. It watches only the bytes of
-- the stack that have held its return address, since every other pull would be a call of Lua too.
function console:watch_span(name, action)
  local pointer, page = self.cpu.state["SP"] or self.cpu.state["S"], adapter.stack_page or 0x100
  local entered, last_pull
  local watched = {}
  local function pulled(address)
    if address ~= last_pull then return end
    last_pull = nil
    action(entered, self:cycles())
  end
  self:watch_call(name, function()
    entered, last_pull = self:cycles(), page + (pointer.value + 2 & 0xff)
    watched[last_pull] = watched[last_pull] or self:watch("read", last_pull, last_pull, pulled)
  end)
end

-- Makes the processor read these bytes from an address on, as if a ROM were plugged in there.
-- `is_in` may say when it is banked in; a chip's register is in whenever the chip is.
function console:substitute(first, bytes, is_in)
  local chips = adapter.chips
  is_in = is_in or chips and first >= chips[1] and first <= chips[2] and adapter.has_io
  taps[self.cpu.spaces["program"]:install_read_tap(first, first + #bytes - 1, "substitute",
    function(address) return (not is_in or is_in()) and bytes:byte(address - first + 1) or nil end)] = true
end

function console.is_watching(_, tap)
  return taps[tap]
end

function console.unwatch(_, tap)
  tap:remove()
  taps[tap] = nil
end

function console:unwatch_all()
  for tap in pairs(taps) do self:unwatch(tap) end
end

-- The machine's time in processor cycles, exact inside a watch's action.
function console:cycles()
  return manager.machine.time:as_ticks(self.hertz)
end

return console
