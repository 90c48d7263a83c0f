-- The `game` that a scenario plays: its pads and its screen. docs/scenarios.md describes it.
local C = require("constants")
local session = require("session")

local Game = {}
Game.__index = Game

for _, part in ipairs { "lib.menus", "lib.arena", "lib.riding", "lib.records", "lib.editor" } do
  for name, method in pairs(require(part)) do Game[name] = method end
end

local PATIENCE = 10 -- seconds

function Game.new(console)
  return setmetatable({
    console = console,
    adapter = console.adapter,
    rate = math.floor(console.screen.refresh + 0.5),
    pad = 1, -- the one that works the menus
  }, Game)
end

-- ---- Checks ----

function Game:expect(condition, format, ...)
  if not condition then error(format:format(...), 0) end
  return condition
end

function Game:expect_equal(what, found, wanted)
  self:expect(found == wanted, "%s: expected %s, found %s", what, wanted, found)
end

-- ---- Time ----

function Game:wait(frames)
  session.wait(frames)
end

function Game:wait_seconds(seconds)
  session.wait(math.ceil(seconds * self.rate))
end

function Game:wait_until(what, condition, seconds)
  return session.wait_until(what, seconds or PATIENCE, condition)
end

local function is_resting(console)
  for pad = 0, C.PORT_PADS - 1 do
    local is_guarded = console:byte("controls_guarded", pad) ~= 0
    if is_guarded and console:byte("controls_unrested", pad) ~= 0 then return true end
  end
  return false
end

-- Waits until the game has drawn its answer to the presses so far, and listens for more.
function Game:settle()
  local console = self.console
  local idle_frames, count = 0, console:byte("controls_seed") -- it counts the frames spent waiting
  local has_queue = console:look_up("queue_drawn")
  self:wait_until("the game to listen", function()
    local before = count
    count = console:byte("controls_seed")
    idle_frames = count ~= before and idle_frames + 1 or 0
    local is_drawn = not has_queue or console:byte("queue_drawn") == console:byte("queue_shown")
    if idle_frames < 2 or not is_drawn or is_resting(console) then return false end
    local foot = console:row(console.ROWS - 1)
    return not (foot:find("SAVING") or foot:find("LOADING"))
  end, 60)
end

-- ---- Pads ----

function Game:press(pad, ...)
  for _, button in ipairs { ... } do self.console:set(pad, button, true) end
end

function Game:release(pad, ...)
  for _, button in ipairs { ... } do self.console:set(pad, button, false) end
end

-- The shortest press there is: one frame, unless the hardware needs more to notice it.
function Game:tap(pad, ...)
  self:press(pad, ...)
  self:wait(self.adapter.pads[pad].least_frames or 1)
  self:release(pad, ...)
end

-- A press in a menu: taps, and waits for the answer.
function Game:push(pad, button)
  self:tap(pad, button)
  self:wait(2)
  self:settle()
end

-- ---- Screen ----

function Game:sees(text)
  return self.console:find(text) ~= nil
end

-- The captures of a Lua pattern, from the first row that has it.
function Game:read(pattern)
  for y = 0, self.console.ROWS - 1 do
    local row = self.console:row(y)
    if row:find(pattern) then return row:match(pattern) end
  end
  return nil
end

-- Reading the whole screen costs more than emulating a frame, so this looks only now and then.
function Game:wait_for(text, seconds)
  local frames = -1
  self:wait_until(("'%s'"):format(text), function()
    frames = frames + 1
    return frames % 4 == 0 and self:sees(text)
  end, seconds)
end

function Game:expect_text(text)
  self:expect(self:sees(text), "'%s' is not on the screen", text)
end

function Game:expect_no_text(text)
  self:expect(not self:sees(text), "'%s' is on the screen", text)
end

-- ---- Power ----

function Game:switch_on()
  self.console:boot()
  self:settle()
end

-- A match's last page is first left alone for as long as it takes to save.
function Game:power_cycle()
  if self:sees("REMATCH") then
    self:wait_seconds(10.5)
    self:settle()
  end
  self.console:power_cycle()
  self.adapter = self.console.adapter
  if self.adapter.storage and self.adapter.storage.fault then self.adapter.storage.fault(nil) end
  self:switch_on()
end

return Game
