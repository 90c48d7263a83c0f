-- Runs inside FCEUX, whose Lua is 5.1. Leaves "passed", or what went wrong, in $HOME/verdict.
-- luacheck: read globals memory joypad gui ppu setfenv unpack

local home = os.getenv("HOME")

local symbols = {}
for line in io.lines(os.getenv("LABELS")) do
  local address, name = line:match("al (%x+) %._?(%S+)")
  symbols[name] = tonumber(address, 16)
end

local C = {}
setfenv(assert(loadfile((os.getenv("LABELS"):gsub("[^/]*$", "constants.txt", 1)))), C)()

local function byte(name, offset)
  return memory.readbyte(symbols[name] + (offset or 0))
end

local function expect(what, found, wanted)
  if found ~= wanted then error(("%s: expected %s, found %s"):format(what, wanted, found), 0) end
end

local function wait(frames)
  for _ = 1, frames do coroutine.yield() end
end

local function wait_until(what, condition)
  for _ = 1, 600 do
    if condition() then return end
    wait(1)
  end
  error("waited too long for " .. what, 0)
end

local function tap(pad, button)
  joypad.set(pad, { [button] = true })
  wait(1)
  joypad.set(pad, { [button] = false })
  wait(1)
end

local function await_listening()
  local count = byte("controls_seed")
  wait_until("the game to listen", function() return (byte("controls_seed") - count) % 256 >= 4 end)
end

local function push(pad, ...)
  for _, button in ipairs { ... } do
    tap(pad, button)
    await_listening()
  end
end

-- The number of a colour among the console's 64.
local function pixel(left, top)
  return select(4, emu.getscreenpixel(left, top, true)) % 64
end

-- At a height within a cell of the floor.
local function colour_at(x, y, line)
  return pixel(x * 8 + 3, y * 8 + 32 + line)
end

local function colours_within(left, top, right, bottom)
  local found = {}
  for y = top, bottom do
    for x = left, right do found[pixel(x, y)] = true end
  end
  local list = {}
  for colour in pairs(found) do list[#list + 1] = ("%02x"):format(colour) end
  table.sort(list)
  return table.concat(list, " ")
end

local games = {}

function games.four_pads()
  for pad = 1, 4 do push(pad, "A") end
  tap(1, "A")
  wait_until("the fifth tick", function() return byte("round_ticks") == 5 end)
  wait(2)
  for seat, colour in ipairs { 0x27, 0x2c, 0x2a, 0x24 } do
    local back = byte("rider_heading", seat - 1) == C.EAST and -3 or 3
    expect("the wall of seat " .. seat,
      colour_at(byte("rider_x", seat - 1) + back, byte("rider_y", seat - 1), 1), colour)
  end
  gui.savescreenshotas(home .. "/riding.png")
  tap(4, "down")
  wait_until("pad 4's turn", function() return byte("rider_heading", 3) == C.SOUTH end)
  wait_until("the round's end", function() return byte("match_rounds") == 1 end)
end

-- Against the lobby's first rival, which is a brain.
function games.duel()
  local BRAIN = { 200, 32, 247, 159 } -- the panel's drawing, in pixels
  push(1, "A", "down", "left", "left", "up")
  tap(1, "A")
  wait_until("the fifth tick", function() return byte("round_ticks") == 5 end)
  wait(2)
  expect("orange's wall", pixel((byte("rider_x") - 3) * 8 + 3, byte("rider_y") * 8 + 17), 0x27)
  gui.savescreenshotas(home .. "/riding.png")
  push(1, "start")
  expect("the brain's colours", colours_within(unpack(BRAIN)), "0f 12 2c 30")
  for cell = 0, 6 * 24 - 1 do
    local address = 0x2040 + math.floor(cell / 6) * 32 + 26 + cell % 6
    expect("the pattern of the panel's cell " .. cell, ppu.readbyte(address), byte("panel_patterns", cell))
  end
  push(1, "down")
  expect("the colours with the cursor", colours_within(unpack(BRAIN)), "0f 12 28 2c 30")
  gui.savescreenshotas(home .. "/inspecting.png")
  tap(1, "start")
  wait_until("the round's end", function() return byte("match_rounds") == 1 end)
end

local function play()
  wait(30)
  await_listening()
  expect("the frame rate", byte("frame_rate"), os.getenv("REGION") == "ntsc" and 60 or 50)
  games[os.getenv("GAME")]()
end

emu.speedmode("nothrottle")
local player = coroutine.create(play)
local ok, problem
repeat
  ok, problem = coroutine.resume(player)
  emu.frameadvance()
until coroutine.status(player) == "dead"

local verdict = assert(io.open(home .. "/verdict", "w"))
verdict:write(ok and "passed" or problem)
verdict:close()
os.exit(0)
