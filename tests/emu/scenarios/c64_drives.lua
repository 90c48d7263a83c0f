-- The C64's loader and its files, on drives that are not a true 1541 or are in a bad way.
local session = require("session")

local SERIAL_BUS, COMMAND_CHANNEL = 0xdd00, 15
local PAYLOAD, SECTOR_SUM, READY_STATUS = 254, 0xa5, "92,,00,00\r" -- of boot/protocol.inc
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

local function built(file)
  return session.read_file(("%s/%s"):format(session.images, file))
end

-- A file as boot/drive.s sends it. The sector `spoilt` comes with one bit flipped, `times` times.
local function sectors_sent(file, spoilt, times)
  local sent = {}
  for at = 1, #file, PAYLOAD do
    local payload = string.pack("c254", file:sub(at, at + PAYLOAD - 1))
    local last = at + PAYLOAD > #file and #file - at + 2 or 0
    local sum = SECTOR_SUM ~ last
    for i = 1, PAYLOAD do sum = sum ~ payload:byte(i) end
    for _ = 1, at // PAYLOAD + 1 == spoilt and times or 0 do
      sent[#sent + 1] = string.char(sum ~ 4, last) .. payload
    end
    sent[#sent + 1] = string.char(sum, last) .. payload
  end
  return table.concat(sent)
end

-- Answers on the bus as boot/drive.s does, but for its timing within a byte, until it is `stop`ped.
local function send_on_the_bus(game, bytes)
  local HOLDS_DATA, BUSY, READY, AT_REST, SECONDS_A_SECTOR = 0x20, 0x07, 0x47, 0xc7, 0.02
  local sent, pair, ready_at, let_go = 0, nil, emu.time() + 0.1, false
  local watch = game.console:watch("write", SERIAL_BUS, SERIAL_BUS, function(_, lines)
    if not game.adapter.has_io() then return end
    let_go = lines & HOLDS_DATA == 0
    if let_go and emu.time() >= ready_at then sent, pair = sent + 1, 0 end
  end)
  local function answer()
    if not pair then return let_go and AT_REST or emu.time() < ready_at and BUSY or READY end
    local bits = (bytes:byte(sent) or 0xff) >> 2 * pair & 3
    pair = pair < 3 and pair + 1 or nil
    if not pair and sent % 256 == 0 then ready_at = emu.time() + SECONDS_A_SECTOR end
    return bits << 6 | BUSY
  end
  local tap = game.console.cpu.spaces["program"]:install_read_tap(SERIAL_BUS, SERIAL_BUS, "drive", function()
    return game.adapter.has_io() and answer() or nil
  end)
  return function()
    game.console:unwatch(watch)
    tap:remove()
  end
end

-- Plays with a drive that runs drive code. Returns the files that the KERNAL had to read all the same.
local function with_a_1541(game, play, spoilt, times)
  local wanted, status, stop, read_slowly = nil, nil, nil, ""
  local function stop_sending() stop = stop and stop() end
  with_drive(game, {
    open = function(open, channel, name)
      stop_sending()
      status = nil
      if name:find("^&&&&%*") then
        wanted, status = name:sub(6), READY_STATUS
      elseif name:find("^M%-R") then
        status = wanted:gsub("^[^,]*", ""):gsub(",([^,]+)", function(file)
          return game.adapter.drive.file(file) and "\17" or "\0"
        end)
      elseif name:find("^M%-E") then
        local sent = ""
        for file in wanted:gmatch("[^,]+") do
          sent = sent .. sectors_sent(game.adapter.drive.file(file) or "", spoilt, times)
        end
        stop = send_on_the_bus(game, sent)
      else
        read_slowly = read_slowly .. (name:match("^%u+$") or name:match("RECORDS%?(.)") or "")
        open(channel, name)
      end
    end,
    read = function(read, channel)
      if channel ~= COMMAND_CHANNEL or not status then return read(channel) end
      local byte = status:byte()
      status = #status > 1 and status:sub(2) or nil
      return byte, not status
    end,
  }, play)
  stop_sending()
  return read_slowly
end

-- The game must arrive exactly as it was linked.
local function boot_exactly(game)
  local linked, origin, differences = built("gen/c64/game.bin"), 0x0800, nil
  local loaders_note = game.console:address("early_missing")
  game.console:watch_call("entry", function()
    differences = {}
    for address = origin, origin + #linked - 1 do
      if game.adapter.peek(address) ~= linked:byte(address - origin + 1) and address ~= loaders_note then
        differences[#differences + 1] = ("%x"):format(address)
      end
    end
  end)
  game:switch_on()
  game:expect_equal("the bytes that are not as they were linked", table.concat(differences, " "), "")
end

local function visit_the_link(game)
  game:open_lobby()
  game:choose("LINK")
  game:wait_for("EXTRA RIDER")
  game:choose("BACK")
  game:wait_for("GET READY")
end

scenario("a drive that is no 1541 gets no drive code, and loads under the loading screen", OFF, function(game)
  local commands, given, was_shown = "", 0, false
  with_drive(game, {
    open = function(open, channel, name)
      if channel == COMMAND_CHANNEL then commands = commands .. name end
      return open(channel, name)
    end,
    read = function(read, channel)
      given = given + 1
      was_shown = was_shown or given == 9000 and game:sees("L I G H T W A L L")
      return read(channel)
    end,
  }, function() boot_exactly(game) end)
  game:expect(was_shown, "there was no loading screen")
  game:expect(not commands:find("M%-[WE]"), "the drive was sent code")
end)

scenario("a 1541's sectors are unpacked as they come, and a spoilt one comes again", OFF, function(game)
  game:expect_equal("what the KERNAL read", with_a_1541(game, function()
    boot_exactly(game)
    visit_the_link(game)
  end, 9, 1), "")
end)

scenario("a 1541 sends the records with the game", { region = 2 }, function(game)
  game:open_lobby()
  game:save_speed("FAST")
  game:save_speed("SLOW")
  game:expect_equal("what the KERNAL read", with_a_1541(game, function() game:power_cycle() end), "")
  game:expect_equal("the speed", game:saved_speed(), "SLOW")
end)

scenario("a 1541's word on which files it lacks hides none that it has", { region = 2 }, function(game)
  game:open_lobby()
  game:edit("NEW ARENA")
  game:use_tool("SAVE")
  game:wait_for("NAME IT", 20)
  game:push(1, "fire")
  game:await_draft()
  game.adapter.storage.write(0, nil)
  game:expect_equal("what the KERNAL read", with_a_1541(game, function() game:power_cycle() end), "CD")
  game:open_lobby()
  game:set("ARENA", "ARENA 1")
end)

scenario("a sector that the cable spoils leaves the load to the KERNAL", OFF, function(game)
  game:expect_equal("what the KERNAL read", with_a_1541(game, function()
    boot_exactly(game)
    visit_the_link(game)
  end, 9, 5), "GAMEABCLINKLOBBY")
end)

scenario("a file that ends too soon is reported, and not run", OFF, function(game)
  local given = 0
  with_drive(game, {
    read = function(read, channel)
      given = given + 1
      if given < 9000 then return read(channel) end
    end,
  }, function()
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
      if channel == COMMAND_CHANNEL and name:find("^%u") then opened[#opened + 1] = name end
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

scenario("a power cut at any write of a save leaks no block for good", { region = 2 }, function(game)
  local drive, speeds = game.adapter.drive, { [0] = "SLOW", "FAST" }
  game:open_lobby()
  game:save_speed("FAST")
  game:save_speed("EASY")
  local free, writes, was_cut = drive.blocks_free(), 0, true
  while was_cut do
    drive.fault("cut write", writes)
    game:save_speed(speeds[writes % 2])
    was_cut = drive.is_cut()
    drive.fault(nil)
    drive.reset()
    game:save_speed(writes % 2 == 0 and "NORMAL" or "EASY")
    game:expect_no_text("POWER-OFF")
    game:expect_equal(("the free blocks, after a cut at write %d"):format(writes), drive.blocks_free(), free)
    writes = writes + 1
  end
  game:expect(writes > 5, "a save took only %d writes", writes)
end)

scenario("a stranger's file with a slot's name is never written over", { setup = "cartridge", region = 2 },
  function(game)
    local drive = game.adapter.drive
    game:open_lobby()
    local files = { { ("LW, LP, EP\r"):rep(246), "S" }, { "ABBA\r", "S" }, { ("X"):rep(192), "P" } }
    for i, file in ipairs(files) do
      drive.put_file("RECORDS A", file[1], file[2])
      game:save_speed(i % 2 == 1 and "FAST" or "SLOW")
      game:expect_text("OTHER RECORDS")
      game:expect(drive.file("RECORDS A") == file[1], "file %d has changed", i)
    end
  end)
