-- A script written for release 1.0, which passes on that release too. It makes every call that 1.0's
-- manual lists, so if it has to be changed, people's own scripts have been broken.

scenario("a script for 1.0 works the menus, and finds its settings again",
  { needs = "storage", switched_off = true, region = 1 }, function(game)
    game:switch_on()
    game:open_lobby(1)
    game:expect_no_text("PRESS FIRE")
    game:choose("OPTIONS")
    game:set("SPEED", "easy")
    game:choose("BACK")
    game:expect(game.adapter.storage.read(0) or game.adapter.storage.read(1), "nothing was saved")
    game:power_cycle()
    game:arrange { pads = { 1, 2 }, computers = 2, mode = "classic", sides = "two v two" }
    game:expect_equal("the sides", game:value_of("SIDES"), "TWO V TWO")
    game:choose("OPTIONS")
    game:expect_equal("the speed", game:read("SPEED[ <]+(%u+)"), "EASY")
  end)

scenario("a script for 1.0 rides a match", { region = 1 }, function(game)
  game:start { humans = 2, mode = "turbo", arena = "open", speed = "fast", wins = 2, trail = "stays",
    blast = "off", floor = "narrow", sound = "on", music = "off" }
  local first = game:rider(1)
  game:tap(1, "up")
  game:expect_path(1, "up", "up")
  game:expect_cell(first.x, first.y, "wall")
  game:press(1, "right")
  game:tick(2)
  game:release(1, "right")
  game:expect_equal("the heading", game:rider(1).heading, "right")
  game:expect_equal("the wall's cells", game:count("wall", 1), game.ticks)
  game:dodge(1, 2)
  game:ride { "uld", "..." }
  game:expect_result("CYAN WINS THE ROUND")
  game:expect_scores(0, 1)
  game:next_round()
  game:expect_equal("the corner", game:cell(0, 0), "border")
  game:crash(2)
  game:wait_for("ORANGE WINS THE ROUND", 5)
  game:wait_seconds(0.5)
  game:push(1, "fire")
  game:await_round()
  game:wait(2)
  game:expect(not game:sees("WINS") and game.console:byte("match_wins", 1) == 1, "cyan has lost its round")
  game:quit()
  game:expect_text("GET READY")
end)
