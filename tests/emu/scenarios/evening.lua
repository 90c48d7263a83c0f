-- The lobby's cards, points, the podium and the Gauntlet's ending. tests/ui has their details.
local C = require("constants")
local Pace = require("lib.pace")

scenario("the podium follows a match by points, and its watch makes no tick late",
  { needs = "podium", region = 1 }, function(game)
    local pace = Pace.watch(game.console)
    game:start { computers = 3, speed = "fast", scoring = "points", points = 1, arena = "maze" }
    game:dodge(1, 12)
    game:wait_for("WINS THE", 60)
    while game:wait_for(":GO") or not game:sees("MATCHES WON") do -- leaders that are level ride on
      game:settle()
      game:next_round()
      game:wait_for("WINS THE", 60)
    end
    game:expect(pace.late == 0, "%s", pace.first_late)
    game:expect(math.max(table.unpack(game:scores())) >= 3, "the winner has outlasted nobody")
    game:expect(game:read("LONGEST WALL +%u+ +%d+"), "there is no longest wall")
    game:expect(game:read("QUICKEST CRASH +%u+ +%d+%.%d S"), "there is no quickest crash")
    game:tap(1, "up")
    game:wait_for("REWINDING")
    game:wait_for("MATCHES WON", 20)
    game:expect_result("WINS THE MATCH")
    game:push(1, "fire")
    game:expect_text("CRASHED INTO")
    game:expect_text("REMATCH")
  end)

scenario("a continued Gauntlet reaches its ending, and keeps the medal", { needs = "podium", region = 2 },
  function(game)
    game:arrange { mode = "gauntlet" }
    game.console:poke("records", C.Records_furthest_stage, 12)
    game:choose("START")
    game:choose("CONTINUE")
    game:expect_text("STAGE 12 OF 12")
    game:choose("RIDE")
    game:await_round()
    game:wall_in_rivals()
    game:expect_result("YOU HAVE RUN THE GAUNTLET")
    game:wait_for("THE LIGHTWALL AUTHORS", 25)
    for _ = 0, C.INITIALS + 1 do game:push(1, "fire") end
    game:choose("START")
    game:choose("CONTINUE")
    game:expect_text("GOLD: FIRST TIME")
  end)

scenario("a friend's second fire only joins, and a seat asks before it is left",
  { every_setup = true, region = 1 }, function(game)
    game:open_lobby()
    if game.adapter.pads[2] and game.adapter.pads[2].fire then
      for _ = 1, 2 do game:push(2, "fire") end
      game:expect_text("GET READY")
    end
    game:move_to("ORANGE")
    game:push(1, "right")
    game:expect_equal("orange's seat", game:value_of("ORANGE"), "LEAVE?")
    game:push(1, "right")
    game:expect_equal("orange's seat", game:value_of("ORANGE"), "HUNTER")
  end)
