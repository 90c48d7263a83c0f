-- The Atari's cartridge: its parts, its saves, and RESET.
local Pace = require("lib.pace")

local FIRST_PART_BANK, LAST_BANK = 0xd507, 0xd50f

-- Returns a function that gives how often a part's bank has been switched in since.
local function count_copies(game)
  local copies = 0
  game.console:watch("write", FIRST_PART_BANK, LAST_BANK, function() copies = copies + 1 end)
  return function() return copies end
end

for number, match in ipairs {
  { "a match with calls", { computers = 3, call = "on" } },
  { "a level's duel", { mode = "duel", rival = "hunter" } },
  { "a brain's duel", { mode = "duel", rival = "deep" } },
  { "the Gauntlet", { mode = "gauntlet" } },
  { "Arcade", { mode = "arcade", computers = 3 } },
} do
  scenario(("the cartridge copies no part in a round of %s, and RESET goes to the title"):format(match[1]),
    { setup = number % 2 == 0 and "cartridge" or "xl-cartridge", region = number <= 2 and 1 or 2 },
    function(game)
      local copies = count_copies(game)
      game:arrange(match[2])
      game:choose("START")
      if match[2].mode == "gauntlet" then game:choose("RIDE") end
      game:await_round()
      local before = copies()
      game:expect(before > 0, "no part was copied on the way")
      game:tick(5)
      game:expect_equal("the parts copied in five ticks", copies() - before, 0)
      game.adapter.press_reset()
      game:wait_for("PRESS FIRE", 4)
      game:open_lobby()
    end)
end

scenario("the cartridge saves to the game's disk of any build, and plays on without a drive",
  { setup = "cartridge", region = 1 }, function(game)
    game.adapter.storage.fault("another build")
    game:open_lobby()
    game:save_speed("FAST")
    game:power_cycle()
    game:expect_equal("the speed", game:saved_speed(), "FAST")
    game.adapter.storage.fault("unplugged")
    game:save_speed("SLOW")
    game:expect_text("NO DRIVE")
    game:choose("START")
    game:await_round()
  end)

scenario("four boosting heads glide with no late tick", { setup = "cartridge", region = 1 }, function(game)
  local pace = Pace.watch(game.console)
  game:start { humans = 0, computers = { "champion", "champion", "champion", "champion" },
    mode = "turbo", speed = "fast" }
  game:tick(12)
  game:expect(pace.ticks >= 12 and pace.late == 0, "%s", pace.first_late or "no tick was timed")
end)

scenario("RESET in the middle of a copy starts the cartridge afresh", { setup = "xl-cartridge", region = 2 },
  function(game)
    local is_copying = false
    game:open_lobby()
    game.console:watch("write", FIRST_PART_BANK, LAST_BANK, function() is_copying = true end)
    game:press(1, "fire")
    game:wait_until("a copy", function() return is_copying end)
    game:release(1, "fire")
    game.adapter.press_reset()
    game:wait_for("PRESS FIRE", 4)
    game:start()
    game:expect_path(1, "right")
  end)
