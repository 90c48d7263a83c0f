-- Presses at random, in spells of one manner.
local C = require("constants")
local dice = require("soak.dice")
local grid = require("soak.grid")

local Monkey = {}
Monkey.__index = Monkey

local WAYS = {
  [C.NORTH] = { "up", 0, -1 }, [C.EAST] = { "right", 1, 0 },
  [C.SOUTH] = { "down", 0, 1 }, [C.WEST] = { "left", -1, 0 },
}

-- The manners of free play, each as often as it is listed.
local MOODS = {
  "mashing", "mashing", "browsing", "browsing", "browsing", "impatient", "riding", "riding", "riding",
  "careful",
}

local function every_key()
  local keys, names = {}, {}
  for tag, port in pairs(manager.machine.ioport.ports) do
    for _, field in pairs(port.fields) do
      if field.type_class == "keyboard" and not field.toggle then keys[tag .. " " .. field.mask] = field end
    end
  end
  for name in pairs(keys) do names[#names + 1] = name end
  table.sort(names)
  for i, name in ipairs(names) do names[i] = keys[name] end
  return names
end

function Monkey.new(game)
  return setmetatable({ game = game, keys = every_key(), frame = 0, held = {} }, Monkey)
end

local function buttons(pads, names, fields)
  fields = fields or {}
  for _, pad in ipairs(pads) do
    for name in names:gmatch("%a+") do fields[#fields + 1] = pad[name] end
  end
  return fields
end

-- Now and then a press is held for seconds.
function Monkey:press(field)
  self.game.console:set_field(field, true)
  local is_long = dice.roll(50) == 1
  self.held[field] = self.frame + (is_long and dice.roll(2 * self.game.rate) or dice.roll(3) - 1)
end

-- A frame of pressing one of the fields, with a chance of one in `gap`.
local function pressing(fields, gap)
  return function(monkey)
    if dice.roll(gap) == 1 then monkey:press(dice.pick(fields)) end
  end
end

-- Turns a rider any open way: when it must, and sometimes when it need not.
function Monkey:dodge(seat, pad)
  local console = self.game.console
  local x, y, heading = console:byte("rider_x", seat), console:byte("rider_y", seat),
    console:byte("rider_heading", seat)
  local function is_open(way) return grid.cell(console, x + way[2], y + way[3]) == grid.FLOOR end
  if is_open(WAYS[heading]) and dice.roll(6) > 1 then return end
  for _, turn in ipairs(dice.shuffle { 1, 3 }) do
    local way = WAYS[(heading + turn) % 4]
    if is_open(way) then
      console:set_field(pad[way[1]], true)
      self.held[pad[way[1]]] = self.frame + 1
      return
    end
  end
end

-- Each makes the function that plays a frame of it.
local MANNERS = {}

function MANNERS.mashing(monkey, pads)
  return pressing(buttons(pads, "up down left right fire second pause", { table.unpack(monkey.keys) }), 1)
end

function MANNERS.browsing(_, _, leader)
  return pressing(buttons({ leader }, dice.pick { "up", "down" } .. " down right fire"), 6)
end

function MANNERS.impatient(_, _, leader)
  return pressing({ leader.fire }, 6)
end

function MANNERS.riding(_, pads, leader)
  return pressing(buttons({ leader }, "up down left right fire", buttons(pads, "up down left right")), 3)
end

-- With no button, it cannot leave the screen that it is on.
function MANNERS.steering(_, pads)
  return pressing(buttons(pads, "up down left right"), 3)
end

-- The only manner that lives to see a crowded floor.
function MANNERS.careful(_, pads)
  local last_tick
  return function(monkey)
    local console = monkey.game.console
    local tick = console:byte("round_ticks")
    local has_moved = tick ~= last_tick and monkey.tick_before == tick
    monkey.tick_before = tick -- a frame after the count, every rider has its new cell
    if not has_moved then return end
    last_tick = tick
    for seat = 0, C.MAX_RIDERS - 1 do
      local pad = pads[console:byte("riding_pad", seat) + 1]
      if pad and console:byte("rider_alive", seat) ~= 0 then monkey:dodge(seat, pad) end
    end
  end
end

function Monkey:spell(manner, seconds)
  local game, held = self.game, self.held
  local pads = game.adapter.pads
  local play_frame = MANNERS[manner](self, pads, pads[game.console:byte("leading_pad") + 1])
  for _ = 1, math.ceil(seconds * game.rate) do
    self.frame = self.frame + 1
    for field, last_frame in pairs(held) do
      if last_frame < self.frame then
        game.console:set_field(field, false)
        held[field] = nil
      end
    end
    play_frame(self)
    game:wait(1)
  end
end

function Monkey:let_go()
  self.game.console:release_all()
  self.held = {}
  self.game:wait(2)
end

function Monkey:play(manner, seconds)
  self:spell(manner, seconds)
  self:let_go()
end

-- Stays alive for as long as it can, or until the round is over.
function Monkey:survive(seconds)
  for _ = 1, seconds do
    local tick = self.game.console:word("round_ticks")
    self:spell("careful", 1)
    if self.game.console:word("round_ticks") == tick then break end
  end
  self:let_go()
end

-- Plays in any manner, wherever that leads.
function Monkey:roam(seconds)
  while seconds > 0 do
    local length = dice.roll(30) / 10
    self:spell(dice.pick(MOODS), length)
    seconds = seconds - length
  end
  self:let_go()
end

return Monkey
