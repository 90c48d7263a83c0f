-- What goes wrong on real Commodore 64s, with what is plugged into them.
local NMI_VECTOR, KERNAL_NMI = 0xfffa, 0x0318

local function hit_restore(game)
  game.console:set_field(game.adapter.restore_key, true)
  game:wait(1)
  game.console:set_field(game.adapter.restore_key, false)
  game:wait(1)
end

scenario("RESTORE in play changes nothing", function(game)
  game:start { humans = 2 }
  local column, first_tick = game:rider(1).x, game.ticks
  for _ = 1, 10 do hit_restore(game) end
  game:tick()
  game:expect_equal("orange's column", game:rider(1).x, column + game.ticks - first_tick)
  game:tap(1, "up")
  game:expect_path(1, "up")
end)

scenario("RESTORE during a save leaves the file whole", function(game)
  game:open_lobby()
  game:choose("OPTIONS")
  game:set("SPEED", "FAST")
  game:move_to("BACK")
  -- The stand-in drive has no timing to spoil, so this asks that the KERNAL is never broken in on.
  game.console:watch("read", NMI_VECTOR, NMI_VECTOR, function()
    local handler = game.adapter.peek(KERNAL_NMI) | game.adapter.peek(KERNAL_NMI + 1) << 8
    game:expect(handler == game.console:address("serial_interrupt"), "an NMI came during the save")
  end)
  game:tap(1, "fire")
  game:wait_until("the save", function()
    hit_restore(game)
    return game.adapter.storage.read(0)
  end)
  game:settle()
  game:expect_text("GET READY")
  game:power_cycle()
  game:expect_no_text("DAMAGED")
  game:expect_equal("the speed", game:saved_speed(), "FAST")
end)

-- The stand-in drive answers to one number only and runs no drive code, like an SD2IEC.
for device = 9, 11 do
  scenario(("loaded from device %d, with no true 1541, it saves there"):format(device),
    { switched_off = true, region = device % 2 + 1 }, function(game)
      game.adapter.drive.device = device
      game:switch_on()
      game:open_lobby()
      game:save_speed("FAST")
      game:expect_no_text("POWER-OFF")
      game:expect(game.adapter.storage.read(0), "nothing was saved")
    end)
end

scenario("with no drive, the program says so and plays", { setup = "program", switched_off = true },
  function(game)
    game.adapter.storage.fault("unplugged")
    game:switch_on()
    game:expect_text("UNTIL POWER-OFF")
    game:start { speed = "fast" }
    game:expect_path(1, "right")
  end)

local function play_and_save(game)
  game:start { wins = 1 }
  game:crash(1)
  game:expect_result("WINS THE MATCH")
  game:push(1, "fire")
  game:expect(game.adapter.storage.read(0), "nothing was saved")
end

local function forbid(game, access, first, last, why)
  game.console:watch(access, first, last, function(address)
    game:expect(not game.adapter.has_io(), "a %s of $%04x, %s", access, address, why)
  end)
end

-- A freezer points the KERNAL's vectors at jumps in its own page of I/O. Returns the first of them.
local function plug_in_freezer(game)
  local VECTORS, COUNT, HOOKS, JMP = 0x0314, 16, 0xdfd0, 0x4c
  local adapter, code = game.adapter, ""
  for vector = VECTORS, VECTORS + 2 * COUNT - 1, 2 do
    local hook = HOOKS + #code
    code = code .. string.char(JMP, adapter.peek(vector), adapter.peek(vector + 1))
    adapter.poke(vector, hook & 0xff)
    adapter.poke(vector + 1, hook >> 8)
  end
  game.console:substitute(HOOKS, code, adapter.has_io)
  return HOOKS
end

scenario("a freezer cartridge's I/O is left alone, and its hooks do no harm",
  { switched_off = true, setup = "program" }, function(game)
    game:wait_until("BASIC", function() return game:sees("READY.") end)
    forbid(game, "read", 0xde00, plug_in_freezer(game) - 1, "the cartridge's")
    forbid(game, "write", 0xde00, 0xdfff, "the cartridge's")
    game:switch_on()
    forbid(game, "read", 0xde00, 0xdfff, "a hook that may lead into the game's memory")
    hit_restore(game)
    play_and_save(game)
  end)

scenario("a C128's own registers are never written", { switched_off = true }, function(game)
  game:wait_until("BASIC", function() return game:sees("READY.") end)
  for mirror = 0xd000, 0xd3c0, 0x40 do forbid(game, "write", mirror + 0x2f, mirror + 0x30, "a C128's") end
  game:switch_on()
  play_and_save(game)
end)

scenario("a duel's top border shows above the picture, and no other scene has it", function(game)
  local function lit_above_the_picture()
    local left, top = game.adapter.cell(0, 0)
    local lit = 0
    game.console:develop()
    for x = left, left + 40 * 8 - 1 do
      if game.console.screen:pixel(x, top - 3) & 0xffffff ~= 0 then lit = lit + 1 end
    end
    return lit
  end
  game:expect_equal("the title's lit pixels", lit_above_the_picture(), 0)
  game:start { mode = "duel", rival = "rookie" }
  game:expect_equal("the duel's lit pixels", lit_above_the_picture(), 26 * 8 // 2)
end)

-- A held key joins its row to its column, so one stick pulls on the other's port too. MAME leaves that
-- out, and here the other stick stands in for it. Each case: the stick's port, what it pulls, the
-- keys' pad, the key that is held, and the line that shows on the other port.
for _, case in ipairs {
  { 1, { "down", "left" }, 5, "up", "down" }, { 1, { "down", "left" }, 6, "up", "fire" },
  { 2, { "down", "fire" }, 5, "up", "down" },
} do
  local port, lines, keys, key, echo = table.unpack(case)
  scenario(("a stick in port %d makes no second key of one that pad %d holds"):format(port, keys),
    { region = port }, function(game)
      game:start { pads = { port, 5, 6 }, speed = "slow" }
      local headings = { [5] = game:rider(2).heading, [6] = game:rider(3).heading }
      headings[keys] = key
      game:press(keys, key)
      game:tick()
      game:press(port, table.unpack(lines))
      game:press(3 - port, echo)
      game:wait(2)
      game:release(port, table.unpack(lines))
      game:release(3 - port, echo)
      game:tick(2)
      game:expect_equal("W A S D's heading", game:rider(2).heading, headings[5])
      game:expect_equal("I J K L's heading", game:rider(3).heading, headings[6])
    end)
end

scenario("a key counts while a stick pulls on its wire", { region = 1 }, function(game)
  game:start { pads = { 2, 5 } }
  game:press(2, "down")
  game:wait(2)
  game:press(1, "down")
  game:tap(5, "up")
  game:release(1, "down")
  game:expect_path(2, "up")
end)

for port = 1, 2 do
  scenario(("one stick in port %d works the link's pages"):format(port), { region = port }, function(game)
    game:open_lobby(port)
    game:choose("LINK")
    game:choose("ADDRESS")
    for _, button in ipairs { "right", "fire", "fire", "left", "left", "up", "fire" } do
      game:push(port, button)
    end
    game:expect_text("EXTRA RIDER")
    game:expect_text(" BB ")
    game:choose("JOIN")
    game:expect_text("NO SERIAL CARTRIDGE")
    game:choose("BACK")
    game:expect_text("GET READY")
  end)
end
