-- The parts that the C64's disk and cartridge bring into the window.
local parts = require("lib.parts")

local DUEL = { mode = "duel", rival = "flat" }

local built, flipped, with_spoilt = parts.built, parts.flipped, parts.with_spoilt

local function leave_duel(game)
  game:await_round()
  game:tap(1, "pause")
  game:wait_for("PAUSED")
  game:settle()
  game:push(1, "fire")
  game:choose("QUIT")
end

scenario("the cartridge's parts need no drive", { setup = "cartridge", region = 1 }, function(game)
  game.adapter.storage.fault("unplugged")
  game:arrange(DUEL)
  game:choose("START")
  leave_duel(game)
  game:wait_for("GET READY")
  game:choose("LINK")
  game:wait_for("EXTRA RIDER")
  game:choose("BACK")
  game:wait_for("GET READY")
  game:set("MODE", "classic")
  game:expect_equal("the arena", game:value_of("ARENA"), "OPEN")
end)

scenario("a part that is missing, damaged or another build's is named, and the lobby is kept", { region = 2 },
  function(game)
    game:arrange(DUEL)
    with_spoilt(game, "BRAINS", function(put)
      local whole = built("BRAINS")
      for _, case in ipairs {
        { nil, "NOT ON THIS DISK" }, { flipped(whole, 4), "ANOTHER VERSION" },
        { flipped(whole, 5000), "DAMAGED" }, { whole:sub(1, 900), "DAMAGED" },
      } do
        put(case[1])
        game:choose("START")
        game:wait_for(case[2])
        game:expect_text("THE BRAINS CANNOT BE READ")
        game:push(1, "fire")
        game:wait_for("GET READY")
        game:settle()
        game:expect_equal("the rival", game:value_of("RIVAL"), "FLAT")
      end
    end)
  end)

scenario("after a brain's duel the game asks for the lobby's disk", { region = 1 }, function(game)
  game:arrange(DUEL)
  game:choose("START")
  with_spoilt(game, "LOBBY", function(put)
    put(nil)
    leave_duel(game)
    game:wait_for("PUT THE GAME DISK")
    game:settle()
  end)
  game:push(1, "fire")
  game:wait_for("GET READY")
end)

scenario("Arcade is read once for a match, or else the lobby comes back", { region = 2 }, function(game)
  local loads, is_coming = 0, game.console:address("is_coming")
  game.console:watch("write", is_coming, is_coming, function(_, byte) loads = loads + math.min(byte, 1) end)
  game:arrange { mode = "arcade" }
  with_spoilt(game, "ARCADE", function(put)
    put(nil)
    game:choose("START")
    game:expect_text("THE ARCADE CANNOT BE READ")
    game:push(1, "fire")
    game:expect_text("GET READY")
  end)
  game:choose("START")
  game:await_round()
  game:tick(5)
  game:quit()
  game:wait_for("GET READY")
  game:expect_equal("the files that came: Arcade and the menus", loads, 2)
end)
