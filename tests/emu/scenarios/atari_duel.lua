-- The brains' way into an Atari's memory and out again, and the duel's own character set.
local picture = require("picture")

local PORTB, OS_ON, UNDER_OS = 0xd301, 0x01, 0xc000
local DUEL = { mode = "duel", rival = "deep" }
local SECTORS_OF_A_SAVE = 20 -- more than any use of the records, and far fewer than a part has

local function lobby_part(game)
  local bytes, first = {}, game.console:address("__LOBBY_START__")
  for address = first, game.console:address("__LOBBY_LAST__") - 1 do
    bytes[#bytes + 1] = string.char(game.adapter.peek(address))
  end
  return table.concat(bytes)
end

local function begin_duel(game)
  game:choose("START")
  game:await_round()
  game:expect_text("SETTLE")
end

local function open_pause_menu(game)
  game:tap(1, "pause")
  game:wait_for("PAUSED")
  game:settle()
  game:push(1, "fire")
end

local function expect_lobby(game, part)
  game:wait_for("GET READY")
  game:settle()
  game:expect(lobby_part(game) == part, "the lobby's part has not come back as it was")
end

local function count_commands(game, action)
  local before = game.adapter.drive.commands
  action()
  return game.adapter.drive.commands - before
end

scenario("with 64 KB the .xex swaps the brains in and out, and RESET brings the lobby back",
  { setup = "xl-xex", region = 1 }, function(game)
    local part = lobby_part(game)
    game:start(DUEL)
    game:expect(lobby_part(game) ~= part, "the brains have displaced nothing")
    game.adapter.press_reset()
    game:wait_for("PRESS FIRE", 2)
    game:expect(lobby_part(game) == part, "RESET has not brought the lobby's part back")

    game:start(DUEL)
    open_pause_menu(game)
    game:choose("HELP")
    game:expect_no_text("?") -- which stands for any character that the duel's font lacks
    game:push(1, "fire")
    game:choose("QUIT")
    expect_lobby(game, part)
    game:set("MODE", "gauntlet")
    game:choose("START")
    game:expect_text("STAGE 1 OF")
  end)

scenario("with 64 KB the brains are read once, however often that has failed", { setup = "xl", region = 2 },
  function(game)
    local part = lobby_part(game)
    game:arrange(DUEL)
    game.adapter.storage.fault("worn")
    game:choose("START")
    game:expect_text("CANNOT BE READ")
    game:push(1, "fire")
    expect_lobby(game, part)

    game.adapter.storage.fault(nil)
    begin_duel(game)
    open_pause_menu(game)
    game:expect(count_commands(game, function()
      game:choose("QUIT")
      expect_lobby(game, part)
      begin_duel(game)
    end) < SECTORS_OF_A_SAVE, "a part was read again")
  end)

scenario("with 48 KB the game asks for its own disk until the lobby is back", { region = 1 }, function(game)
  local part = lobby_part(game)
  game:arrange(DUEL)
  game.adapter.storage.fault("absent")
  game:choose("START")
  game:expect_text("CANNOT BE READ")
  game:push(1, "fire")
  expect_lobby(game, part)

  game.adapter.storage.fault("altered")
  game:choose("START")
  game:expect_text("CANNOT BE READ")
  for _, fault in ipairs { "swapped", "worn", "altered" } do
    game.adapter.storage.fault(fault)
    game:push(1, "fire")
    game:expect_text("PUT THE GAME DISK")
  end
  game.adapter.storage.fault(nil)
  game:push(1, "fire")
  expect_lobby(game, part)
  game:expect(count_commands(game, function()
    game.adapter.press_reset()
    game:wait_for("PRESS FIRE")
  end) < SECTORS_OF_A_SAVE, "RESET has loaded the game again")
end)

local TROUBLES = {
  { "absent", "NO GAME DISK" }, { "another build", "ANOTHER VERSION" },
  { "short", "NOT ON THIS DISK" }, { "altered", "DAMAGED" },
}

scenario("with 48 KB a part that is missing, damaged or another build's is named, and nothing is lost",
  { region = 2 }, function(game)
    local part = lobby_part(game)
    game:arrange(DUEL)
    for _, trouble in ipairs(TROUBLES) do
      game.adapter.storage.fault(trouble[1])
      game:choose("START")
      game:expect_text("BRAINS CANNOT BE READ")
      game:expect_text(trouble[2])
      game.adapter.storage.fault(nil)
      game:push(1, "fire")
      expect_lobby(game, part)
      game:expect_equal("the rival", game:value_of("RIVAL"), "DEEP")
    end
  end)

scenario("with 48 KB, RESET in a brain's duel boots the disk again", { region = 2 }, function(game)
  local part = lobby_part(game)
  game:start(DUEL)
  game.adapter.press_reset()
  game:wait_for("PRESS FIRE")
  game:expect(lobby_part(game) == part, "RESET has not brought the lobby's part back")
  game:open_lobby()
end)

scenario("with 48 KB the .xex says what the brains need, and duels with the others",
  { setup = "xex", region = 2 }, function(game)
    game:arrange(DUEL)
    game:choose("START")
    game:expect_text("64K")
    game:push(1, "fire")
    game:set("RIVAL", "rookie")
    game:choose("START")
    game:await_round()
    game:expect_text("0 ROOKIE")
    for x = 0, game.adapter.columns - 1 do
      game:expect_equal("the top border in column " .. x, game.adapter.tile(x, -1) == game.adapter.tile(0, 0),
        x < picture.DUEL_COLUMNS)
    end
  end)

scenario("the .xex leaves the RAM under the OS to a DOS that lives there",
  { setup = "xl-xex", region = 2, switched_off = true }, function(game)
    game.adapter.firmware.dos_name = "S\x32" -- SpartaDOS 3.2
    game.console:watch("write", PORTB, PORTB, function(_, bits)
      local is_loading = game.console.cpu.state["CURPC"].value < UNDER_OS
      game:expect(not is_loading or bits & OS_ON ~= 0, "the OS was switched off")
    end)
    game:switch_on()
    game:arrange(DUEL)
    game:choose("START")
    game:expect_text("64K")
  end)
