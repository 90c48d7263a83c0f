-- What is kept through power-off, and what happens when it cannot be.
local C = require("constants")

local VERSION = C.Records_version

local function slots(game)
  return (game.adapter.storage.read(0) or "") .. "|" .. (game.adapter.storage.read(1) or "")
end

scenario("settings and results outlast power-off", { needs = "storage" }, function(game)
  game:start { wins = 1, speed = "fast" }
  game:crash(1)
  game:expect_result("CYAN WINS THE MATCH")
  game:push(1, "fire")
  game:power_cycle()
  game:expect_equal("the speed", game:saved_speed(), "FAST")
  game:choose("RECORDS")
  game:expect_equal("won, lost and drawn", game:read("HUNTER +(%d[%d ]*%d)"):gsub(" +", " "), "0 1 0")
end)

scenario("with nowhere to save, the game says so and keeps records until power-off", function(game)
  game:settle()
  game:expect_no_text("UNTIL POWER-OFF")
  game:open_lobby()
  game:choose("RECORDS")
  game:expect_equal("the records' page says so", game:sees("UNTIL POWER-OFF"), not game.adapter.storage)
  game:choose("BACK")
  game:save_speed("FAST")
  game:choose("BACK")
  game:expect_equal("the speed", game:saved_speed(), "FAST")
end)

local FAULTS = { { "protected", "PROTECTED" }, { "full", "IS FULL" }, { "absent", "NO GAME DISK" } }

for _, fault in ipairs(FAULTS) do
  scenario(("a disk that is %s gets a message, and play goes on"):format(fault[1]),
    { needs = fault[1] .. " storage" }, function(game)
      game:open_lobby()
      game:save_speed("FAST")
      local saved = slots(game)
      game.adapter.storage.fault(fault[1])
      game:save_speed("SLOW")
      game:expect_text(fault[2])
      game:expect_equal("the records are untouched", slots(game) == saved, true)
      game:choose("START")
      game:await_round()
      game:power_cycle()
      game:expect_equal("the speed", game:saved_speed(), "FAST")
    end)
end

-- tests/unit cuts a save at every byte. Here it is the machine's own storage that is cut.
scenario("a save that is cut off leaves the old records or the new", { needs = "cut storage", region = 1 },
  function(game)
    game:open_lobby()
    game:save_speed("SLOW")
    game:save_speed("FAST")
    local size = #game.adapter.storage.read(0)
    for _, bytes in ipairs { 0, 5, size // 2, size - 1 } do
      game:choose("OPTIONS")
      local old = game:value_of("SPEED")
      game:move_to("SPEED")
      game:push(1, "right")
      local new = game:value_of("SPEED")
      game:move_to("BACK")
      game.adapter.storage.fault("cut", bytes)
      game:tap(1, "fire")
      game:wait_until("the power to fail", game.adapter.storage.is_cut)
      game:power_cycle()
      local found = game:saved_speed()
      game:expect(found == old or found == new, "cut after %d bytes, the speed is %s", bytes, found)
    end
    game:save_speed("EASY")
    game:power_cycle()
    game:expect_equal("the speed saved after the cuts", game:saved_speed(), "EASY")
  end)

local function damage(game, slot)
  local block = game.adapter.storage.read(slot)
  game.adapter.storage.write(slot, block:sub(1, 19) .. string.char(block:byte(20) ~ 1) .. block:sub(21))
end

scenario("damaged records are reported, and not trusted", { needs = "storage" }, function(game)
  game:open_lobby()
  game:save_speed("FAST")
  game:save_speed("SLOW")
  damage(game, 1)
  game:power_cycle()
  game:expect_text("DAMAGED")
  game:expect_equal("the older copy's speed", game:saved_speed(), "FAST")
  damage(game, 0)
  game:power_cycle()
  game:expect_text("DAMAGED")
  game:expect_equal("the speed", game:saved_speed(), "NORMAL")
end)

scenario("a newer version's records are not overwritten", { needs = "storage" }, function(game)
  game:open_lobby()
  game:save_speed("FAST")
  local block = game.adapter.storage.read(0)
  game.adapter.storage.write(0, game:resealed(block, VERSION, block:byte(VERSION + 1) + 1))
  local saved = slots(game)
  game:power_cycle()
  game:expect_text("NEWER VERSION")
  game:open_lobby()
  game:save_speed("SLOW")
  game:expect_text("NEWER VERSION")
  game:expect_equal("the records are untouched", slots(game) == saved, true)
end)
