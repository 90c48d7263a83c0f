-- What goes wrong on real NES consoles and cartridges.
local C = require("constants")

local PPU_MASK, PPU_STATUS, APU_ENABLE, OAM_DMA = 0x2001, 0x2002, 0x4015, 0x4014
local NTSC_BLANK, PAL_WARM_UP = 2273, 33132 -- cycles
local STEPS = { [C.NORTH] = { 0, -1 }, [C.EAST] = { 1, 0 }, [C.SOUTH] = { 0, 1 }, [C.WEST] = { -1, 0 } }
local NMI_LATENCY = 7 -- the longest instruction that the interrupt may wait for

local function noise(seed)
  return function()
    seed = seed * 1103515245 + 12345 & 0x7fffffff
    return seed >> 16 & 0xff
  end
end

-- Calls action(cycles) with the time since the frame interrupt, at each write to the video chip
-- while the picture is on, and at those that switch it on or off.
local function watch_lit_writes(console, action)
  local interrupted, lit = nil, true
  local function note(address, byte)
    local was_lit = lit
    if address == PPU_MASK then lit = byte ~= 0 end
    if interrupted and (lit or was_lit) then action(console:cycles() - interrupted) end
  end
  console:watch("read", 0xfffa, 0xfffa, function() interrupted = console:cycles() - 5 end)
  console:watch("write", 0x2000, 0x3fff, note)
  console:watch("write", OAM_DMA, OAM_DMA, note)
end

scenario("the lit picture is written only in the vertical blank", function(game)
  local latest = 0
  watch_lit_writes(game.console, function(cycles) latest = math.max(latest, cycles) end)
  game:start { computers = 3, mode = "turbo", blast = "on", speed = "fast" }
  game:quit()
  game:choose("START")
  game:await_round()
  game:crash(1)
  game:wait_seconds(1)
  game:expect(latest > NTSC_BLANK * 0.8, "the queue never filled a blank: %d cycles", latest)
  game:expect(latest + NMI_LATENCY < NTSC_BLANK, "a write came %d cycles into the blank", latest)
end)

-- The shared scenarios time video_show(), but cannot see what then waits in the queue.
local function expect_riders_shown(game, mode, frames_after)
  local console, began, ticks = game.console, nil, 0
  local frame_count = console:address("frame_count")
  local function expect_rider(seat)
    local x, y = console:byte("rider_x", seat), console:byte("rider_y", seat)
    local step = STEPS[console:byte("rider_heading", seat)]
    game:expect_cell(x, y, "head")
    game:expect_cell(x - step[1], y - step[2], "wall")
  end
  game:start { humans = 4, mode = mode, speed = "fast" }
  game:ride { "ul" }
  console:watch_call("recording_keep", function() began = console:byte("frame_count") end)
  console:watch("write", frame_count, frame_count, function(_, frame)
    if not began or frame ~= (began + frames_after) % 256 then return end
    began, ticks = nil, ticks + 1
    for seat = 1, 3 do expect_rider(seat) end
  end)
  game:tap(1, "down") -- into its own wall, for an explosion
  game:press(2, "fire")
  game:wait_until("three ticks", function() return ticks == 3 end)
  game:expect_equal("orange", console:byte("rider_alive"), 0)
end

scenario("every head and its wall are on the screen in the frame after their tick", function(game)
  expect_riders_shown(game, "classic", 1)
end)

scenario("in Turbo, every head and its wall are on the screen a frame later", function(game)
  expect_riders_shown(game, "turbo", 2)
end)

scenario("a crash jolts the picture, which comes back to rest", { region = 2 }, function(game)
  local PPU_SCROLL, last, least = 0x2005, nil, math.huge
  game:start { humans = 2 }
  game.console:watch("write", PPU_SCROLL, PPU_SCROLL, function(_, byte)
    last = byte
    if byte > 8 then least = math.min(least, byte) end -- the other write is across
  end)
  game:tick()
  local rest = last
  game:crash(1)
  game:expect_result("CYAN WINS")
  game:expect(least < rest, "the picture never moved")
  game:expect_equal("the scroll", last, rest)
end)

scenario("the video chip is left to warm up", { switched_off = true, region = 1 }, function(game)
  local console, first = game.console, nil
  game:switch_on()
  local reset
  console:watch("read", 0xfffc, 0xfffc, function() reset = console:cycles() end)
  console:watch("write", 0x2000, 0x2007, function(address, byte)
    if reset and (address > PPU_STATUS or byte ~= 0) then first = first or console:cycles() - reset end
  end)
  game.adapter.scramble(noise(1))
  game:switch_on()
  game:expect(first > PAL_WARM_UP, "it was written %d cycles after the reset", first)
end)

scenario("the console's kind is told from the length of its frame", { every_setup = true }, function(game)
  game:expect_equal("the frame rate", game.console:byte("frame_rate"), game.rate)
  game:expect_equal("a slow processor", game.console:byte("pal_processor") == 1, game.console.hertz < 1.7e6)
end)

scenario("it starts whichever bank the mapper wakes in, and takes noise for no records", { region = 1 },
  function(game)
    for bank = 0, 7 do
      game.adapter.scramble(noise(bank), bank)
      game:switch_on()
      game:expect_no_text("DAMAGED")
      game:expect_no_text("VERSION")
    end
  end)

scenario("the frame interrupt leaves the mapper and the switched banks alone", { region = 2 }, function(game)
  local console, inside, frames, touched = game.console, false, 0, nil
  local function note(address) touched = touched or inside and address end
  game:start { computers = 3 }
  console:watch_call("frame_interrupt", function() inside = true end)
  console:watch("write", console:address("frame_count"), console:address("frame_count"), function()
    inside, frames = false, frames + 1
  end)
  console:watch("write", 0x8000, 0xffff, note)
  console:watch("read", 0x8000, 0xbfff, note)
  game:crash(1)
  game:expect(frames > 10, "only %d interrupts were watched", frames)
  game:expect(not touched, "it touched $%04x", touched or 0)
end)

scenario("Reset in play returns to the title, with the records", { region = 2 }, function(game)
  game:open_lobby()
  game:save_speed("FAST")
  game:choose("START")
  game:await_round()
  manager.machine:soft_reset()
  game:wait(2)
  game:switch_on()
  game:expect_equal("the speed", game:saved_speed(), "FAST")
end)

scenario("a battery that has begun to fail is reported, not taken for new", { region = 1 }, function(game)
  local LAST_OF_BLOCK = 159
  game:open_lobby()
  game:save_speed("FAST")
  for offset = LAST_OF_BLOCK, LAST_OF_BLOCK + 3 do
    game.console:poke("saves", offset, ~game.console:byte("saves", offset) & 0xff)
  end
  game:power_cycle()
  game:expect_text("DAMAGED")
end)

scenario("no sample plays, whose fetches would press buttons", { region = 1 }, function(game)
  local SAMPLES_ON, enabled = 0x10, 0
  game.console:watch("write", APU_ENABLE, APU_ENABLE, function(_, byte) enabled = enabled | byte end)
  game.adapter.scramble(noise(1))
  game:switch_on()
  game:start { humans = 2 }
  game:crash(1)
  game:expect_result("CYAN WINS")
  game:expect(enabled ~= 0, "no channel was ever switched on")
  game:expect_equal("the sample channel", enabled & SAMPLES_ON, 0)
end)

-- After its eight buttons a plain pad goes on with ones, where a Four Score has two more pads.
scenario("two plain pads are two riders", { setup = "pads" }, function(game)
  game:start { humans = 2 }
  game:expect_equal("the riders", #game:scores(), 2)
  game:ride { "u", "d" }
  game:expect_equal("the headings", game:rider(1).heading .. game:rider(2).heading, "updown")
  game:expect_equal("pads 3 and 4", game.console:word("last_queued", 2), 0)
end)
