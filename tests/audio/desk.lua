-- Works the player in the game's place. The game runs on, but what it asks for is not played.
local session = require("session")

local desk = {
  taps = {}, -- MAME removes a tap that Lua collects
}

local EFFECT_VOICE = 5
local console, asking
local taken = {} -- by request, the time at which the player last took it

function desk.now()
  return manager.machine.time:as_double() + session.rewound
end

-- Lets only the player write to a request, which it does to mark it as taken.
local function guard(name, mark)
  local address = (console.adapter.bus or tonumber)(console:address(name))
  local space = console.cpu.spaces["program"]
  desk.taps[name] = space:install_write_tap(address, address, name, function(_, byte)
    if asking then return end
    if byte ~= mark then return console:byte(name) end
    taken[name] = desk.now()
  end)
end

function desk.take_over(machine)
  console = machine
  guard("wanted_tune", 0xff)
  guard("wanted_effect", 0)
  guard("wanted_engines")
  local engines = console:address("engines")
  console:watch("write", engines, engines, function() taken.wanted_engines = desk.now() end)
end

-- On some machines a poke passes through the guards too.
function desk.ask(name, byte)
  asking = true
  console:poke(name, 0, byte)
  asking = false
end

local function request(name, byte)
  taken[name] = nil
  desk.ask(name, byte)
  return session.wait_until("the player to take " .. name, 1, function() return taken[name] end)
end

-- These three return the time at which the player acted.

function desk.tune(tune)
  return request("wanted_tune", tune)
end

function desk.effect(effect)
  return request("wanted_effect", effect + 1)
end

function desk.engines(pitch)
  return request("wanted_engines", pitch)
end

function desk.wait_until(time)
  while desk.now() < time do session.wait() end
end

function desk.wait_for_effect()
  session.wait() -- a frame may end in the middle of the player
  session.wait_until("the effect to end", 5, function()
    return console:byte("voice_tone", EFFECT_VOICE) == 0
  end)
end

return desk
