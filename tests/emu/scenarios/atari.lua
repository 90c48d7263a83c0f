-- What goes wrong on real Ataris: their OS, their disks, and the ways in which the models differ.
local ATRACT, COLRSH, RAMSIZ, POKMSK = 0x4d, 0x4f, 0x02e4, 0x10
local CARTRIDGE = 0xa000

local function hit(game, field)
  game.console:set_field(field, true)
  game:wait(2)
  game.console:set_field(field, false)
end

-- ---- Starting ----

for _, image in ipairs { { "disk", "xl" }, { "file", "xl-xex" } } do
  scenario(("with BASIC in, the %s starts, and RESET goes to the title"):format(image[1]),
    { setup = image[2] }, function(game)
      game:expect_equal("the page where the OS found BASIC", game.adapter.peek(RAMSIZ), CARTRIDGE >> 8)
      game:start()
      local commands = game.adapter.drive.commands
      game.adapter.press_reset()
      game:wait_for("PRESS FIRE")
      game:expect(game.adapter.drive.commands - commands < 10, "the game was loaded again")
      game:expect_equal("the page where RAM ends now", game.adapter.peek(RAMSIZ), 0xc0)
      game:start()
      game:expect_path(1, "right")
    end)
end

scenario("a cartridge that takes RAM away gets a plain message", { switched_off = true, region = 1 },
  function(game)
    local bus = game.console.cpu.spaces["program"]
    local rom = bus:install_read_tap(CARTRIDGE, 0xbfff, "cartridge", function() return 0 end)
    game:wait_seconds(0.5)
    rom:remove()
    game:expect(game.adapter.loader_says("NEEDS 48K"), "the loader has not refused")
  end)

scenario("a read error while loading is shown, and tried again", { switched_off = true, region = 2 },
  function(game)
    game.adapter.storage.fault("worn")
    game:wait_until("the message", function() return game.adapter.loader_says("CANNOT READ THE DISK") end)
    game.adapter.storage.fault(nil)
    game:switch_on()
  end)

-- ---- Pads ----

scenario("an XL has no phantom sticks, and seats two sticks and the keys", { setup = "xl" }, function(game)
  for pad = 3, 4 do
    game:expect_equal(("the buttons of stick %d"):format(pad), game.console:byte("last_queued", pad - 1), 0)
  end
  game:start { pads = { 1, 2, 5 } }
  game:tap(5, "up")
  game:expect_path(3, "up")
end)

scenario("the arrow keys steer, P pauses and BREAK is switched off", { region = 1 }, function(game)
  game:start { pads = { 5 } }
  for _, arrow in ipairs { { 1, "%-", "up" }, { 0, "%*", "right" }, { 1, "=", "down" } } do
    hit(game, game.adapter.key(arrow[1], arrow[2]))
    game:expect_path(1, arrow[3])
  end
  game:expect_equal("the keyboard's and BREAK's interrupts", game.adapter.peek(POKMSK) & 0xc0, 0)
  game:tap(5, "pause")
  game:wait_for("PAUSED")
end)

-- ---- The disk ----

local function begin_save(game)
  game:choose("OPTIONS")
  game:set("SPEED", "FAST")
  game:move_to("BACK")
  game:tap(1, "fire")
end

scenario("the attract mode stays away, even while the OS runs for a save", { region = 2 }, function(game)
  game:open_lobby()
  local worst
  game.console:watch("write", COLRSH, COLRSH, function(_, shift) worst = math.max(worst or 0, shift) end)
  game.adapter.poke(0x13, 0x55) -- the OS's clock, which would be the shift
  game.adapter.poke(ATRACT, 0x80) -- nine minutes without a key
  game:save_speed("FAST")
  game:expect_equal("the OS's shift of the colours", worst, 0)
end)

scenario("RESET between a save's sectors keeps the old records", { region = 1 }, function(game)
  game:open_lobby()
  game:save_speed("SLOW")
  local writes = game.adapter.drive.writes
  begin_save(game)
  game:wait_until("the first sector", function() return game.adapter.drive.writes > writes end)
  game.adapter.press_reset()
  game:wait_for("PRESS FIRE")
  game:expect_equal("the speed", game:saved_speed(), "SLOW")
  game:save_speed("EASY")
  game:power_cycle()
  game:expect_equal("the speed saved after RESET", game:saved_speed(), "EASY")
end)

scenario("no byte is lost from the serial line, in a save or a load", { region = 1 }, function(game)
  local overruns = game.adapter.firmware.overruns
  game.adapter.press_reset()
  game:wait_for("PRESS FIRE")
  game:open_lobby()
  game:save_speed("FAST")
  game:set("MODE", "duel")
  game:set("RIVAL", "deep")
  game:choose("START")
  game:expect_equal("the reads that lost a byte", game.adapter.firmware.overruns - overruns, 0)
  game:await_round()
end)

scenario("noise on the serial line costs only another try", { region = 2 }, function(game)
  game:open_lobby()
  game.adapter.storage.fault("noisy")
  game:save_speed("FAST")
  game.adapter.press_reset()
  game:wait_for("PRESS FIRE")
  game:expect_equal("the speed", game:saved_speed(), "FAST")
end)

local FAULTS = { { "swapped", "NO GAME DISK" }, { "unplugged", "NO DRIVE" }, { "worn", "FAILED" } }
for number, fault in ipairs(FAULTS) do
  scenario(("nothing is written to a drive that is %s, and the game says so"):format(fault[1]),
    { region = number % 2 + 1 }, function(game)
      game:open_lobby()
      local writes = game.adapter.drive.writes
      game.adapter.storage.fault(fault[1])
      game:save_speed("FAST")
      game:expect_text(fault[2])
      game:expect_equal("the sectors written", game.adapter.drive.writes, writes)
    end)
end

scenario("the .xex never calls a drive, even with the game's disk in",
  { setup = "xex", switched_off = true }, function(game)
    local commands = game.adapter.drive.commands
    game:switch_on()
    game:open_lobby()
    game:save_speed("FAST")
    game:expect_text("NOWHERE TO SAVE")
    game:expect_equal("the commands sent", game.adapter.drive.commands, commands)
  end)

-- ---- The picture ----

-- The red, green and blue of a cell's brightest dot.
local function colour_at(game, x, y)
  local left, top = game.adapter.cell(game.left + x, game.top + y)
  local best = { 0, 0, 0 }
  for i = 0, 63 do
    local dot = game.console.screen:pixel(left + i % 8, top + i // 8)
    local red, green, blue = dot >> 16 & 255, dot >> 8 & 255, dot & 255
    if red + green + blue > best[1] + best[2] + best[3] then best = { red, green, blue } end
  end
  return table.unpack(best)
end

local function wall_colours(game, walls)
  local colours = {}
  game.console:develop()
  for seat, wall in ipairs(walls) do colours[seat] = { colour_at(game, table.unpack(wall)) } end
  return colours
end

for seat = 1, 4 do
  scenario(("only the crashed rider's wall turns red, in seat %d"):format(seat), { region = seat % 2 + 1 },
    function(game)
      game:start { humans = 4, arena = "open" }
      local walls = {}
      for other = 1, 4 do walls[other] = { game:rider(other).x, game:rider(other).y } end
      game:tick()
      local before = wall_colours(game, walls)
      game:tick()
      game:crash(seat)
      game:tick(3)
      for other, colour in ipairs(wall_colours(game, walls)) do
        local is_red = colour[1] > 2 * colour[2] and colour[1] > 1.5 * colour[3]
        game:expect_equal(game:colour(other) .. " is red", is_red, other == seat)
        game:expect(is_red or table.concat(colour) == table.concat(before[other]), "a colour has changed")
      end
    end)
end

scenario("the bands of text come quickly, and the arena comes back whole", { region = 1 }, function(game)
  game:start { humans = 2, speed = "slow" }
  game:tap(1, "pause")
  game:wait_for("QUIT", 0.6)
  game:settle()
  game:choose("RESUME")
  game:tick()
  game.console:develop()
  for y = 2, game.height do
    for _, x in ipairs { 0, game.width + 1 } do
      game:expect_equal("the border in row " .. y, table.concat({ colour_at(game, x, y) }, " "),
        table.concat({ colour_at(game, 0, 0) }, " "))
    end
    game:expect_equal("the floor in row " .. y, table.concat({ colour_at(game, 2, y) }), "000")
  end
end)

scenario("a frame leaves the game more cycles than a C64's, and no more than ANTIC would", { region = 1 },
  function(game)
    local C64_NTSC, AFTER_ANTIC, LAP = 17095 - 25 * 43 - 1070, 17476, 10 -- 1,070 is the C64's interrupt
    game:start { humans = 2, speed = "slow", mode = "turbo" }
    local counter, laps, frames = game.console:address("frame_count"), 0, {}
    game.console:watch("read", counter, counter, function() laps = laps + 1 end)
    for i = 1, 21 do
      laps = 0
      game:wait(1)
      frames[i] = laps * LAP
    end
    table.sort(frames)
    game:expect(frames[11] > C64_NTSC, "an idle frame has only %d cycles", frames[11])
    game:expect(game.rate == 50 or frames[21] < AFTER_ANTIC, "MAME is giving %d cycles a frame", frames[21])
  end)

-- MAME's processor is never as slow as ANTIC makes a real one, so a loop holds it up.
scenario("a frame interrupt that comes while a row changes its mode draws nothing", { region = 1 },
  function(game)
    local console, JMP = game.console, 0x4c
    local address, is_held, has_come, drawn = console:address("first_style"), true, false, 0
    game:start { humans = 2, speed = "slow" }
    console:substitute(address, string.pack("<BI2", JMP, address), function()
      has_come = true
      return is_held
    end)
    game:press(1, "pause")
    game:wait_until("a row of text", function() return has_come end)
    console:watch_call("draw_entry", function() drawn = drawn + 1 end)
    game:wait(3)
    game:expect_equal("the tiles drawn meanwhile", drawn, 0)
    game:release(1, "pause")
    is_held = false
    game:wait_for("PAUSED")
  end)
