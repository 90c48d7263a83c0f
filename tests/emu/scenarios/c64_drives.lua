-- The C64's loader and its files, on drives that are not a true 1541 or are in a bad way.
local STACK, SPARE_RAM, SERIAL_BUS = 0x100, 0xc000, 0xdd00
local COMMAND_CHANNEL = 15
local OFF = { switched_off = true, region = 1 }

-- Plays with some functions of the stand-in drive changed. Each gets the old one as its first argument.
local function with_drive(game, changes, play)
  local drive, kept = game.adapter.drive, {}
  for name, change in pairs(changes) do
    kept[name] = drive[name]
    drive[name] = function(...) return change(kept[name], ...) end
  end
  local ok, problem = pcall(play or function() game:switch_on() end)
  for name, old in pairs(kept) do drive[name] = old end
  if not ok then error(problem, 0) end
end

-- Makes LOAD return as Commodore's does when STOP's vector says yes: to BASIC's error vector.
local function return_through_stop(game)
  local ASK_THEN_COMPLAIN = "\x20\xe1\xff\xd0\xfe\x6c\x00\x03"
  local top = STACK + (game.console.cpu.state.SP.value & 0xff)
  for i = 1, #ASK_THEN_COMPLAIN do game.adapter.poke(SPARE_RAM + i - 1, ASK_THEN_COMPLAIN:byte(i)) end
  game.adapter.poke(top + 1, SPARE_RAM - 1 & 0xff)
  game.adapter.poke(top + 2, SPARE_RAM - 1 >> 8)
end

-- Boots with the first load stopped after the head, and the second after `second_load` bytes.
-- Returns what was sent to the command channel, and whether the second load had the loading screen.
local function boot_in_two_loads(game, model_digit, second_load, start)
  local HEAD = 0x0802 - 0x02e0
  local loads, given, commands, was_shown = 0, 0, "", false
  with_drive(game, {
    open = function(open, channel, name)
      if channel == 0 then loads, given = loads + 1, 0 end
      was_shown = was_shown or loads == 2 and game:sees("L I G H T W A L L")
      return open(channel, name)
    end,
    write = function(write, channel, byte)
      if channel == COMMAND_CHANNEL then commands = commands .. string.char(byte) end
      return write(channel, byte)
    end,
    read = function(read, channel)
      if channel == COMMAND_CHANNEL and commands:find("M%-R\xc6\xe5\1$") then
        commands = commands .. ";"
        return model_digit:byte(), true
      end
      if channel ~= 0 then return read(channel) end
      given = given + 1
      if loads == 1 and given > HEAD then return return_through_stop(game) end
      if loads == 2 and given > second_load then return nil end
      return read(channel)
    end,
  }, start)
  return commands, was_shown
end

scenario("a drive that is no 1541 gets no drive code, and loads under the loading screen", OFF, function(game)
  local commands, was_shown = boot_in_two_loads(game, "8", math.huge)
  game:expect(was_shown, "there was no loading screen")
  game:expect(not commands:find("M%-[WE]"), "the drive was sent code")
end)

scenario("a card reader that answers as a 1541 fails the probe, and loads", OFF, function(game)
  local commands = boot_in_two_loads(game, "4", math.huge)
  game:expect_equal("the calls to drive code", select(2, commands:gsub("M%-E", "")), 1)
end)

scenario("a file that ends too soon is reported, and not run", OFF, function(game)
  boot_in_two_loads(game, "8", 9000, function()
    game.adapter.boot()
    game:wait_for("LOAD ERROR")
  end)
end)

scenario("the disk's file also runs when it is loaded as BASIC", OFF, function(game)
  local given = 0
  with_drive(game, {
    read = function(read, channel)
      local byte, last = read(channel)
      if channel == 0 then given = given + 1 end
      return channel == 0 and ({ 0x01, 0x08 })[given] or byte, last
    end,
  })
end)

scenario("a file that a power cut left open is validated away before a save", OFF, function(game)
  local drive, opened = game.adapter.drive, {}
  drive.open(2, "RECORDS A,S,W")
  drive.reset()
  with_drive(game, {
    open = function(open, channel, name)
      if channel == COMMAND_CHANNEL and name ~= "" then opened[#opened + 1] = name end
      return open(channel, name)
    end,
  }, function()
    game:switch_on()
    game:expect_text("DAMAGED")
    game:open_lobby()
    game:save_speed("FAST")
  end)
  game:expect_equal("the first command", opened[1], "V")
  game:expect(game.adapter.storage.read(0), "nothing was saved")
end)

scenario("a drive that holds the bus is not called, and the game starts",
  { switched_off = true, region = 1, setup = "program" }, function(game)
    game.console:substitute(SERIAL_BUS, "\x07")
    with_drive(game, { open = function() error("the drive was called", 0) end })
    game:expect_text("NO DRIVE")
  end)
