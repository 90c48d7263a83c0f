-- Presses that must count, and presses that must not. tests/ui/presses.c has more of the kind.

-- The contact opens for a frame, just after it has closed.
local function bounce(game, button)
  game:tap(1, button)
  game:wait(1)
  game:press(1, button)
  game:wait(5)
  game:release(1, button)
  game:wait_seconds(1)
end

scenario("a bouncing contact is one press, and autofire answers one screen", { region = 1 }, function(game)
  game:settle()
  bounce(game, "fire")
  game:expect_text("GET READY")
  bounce(game, "down")
  game:expect(game:read("MODE +<"), "the cursor is not on MODE")
  game:move_to("HELP")
  for _ = 1, 15 do
    game:tap(1, "fire")
    game:wait(5)
  end
  game:expect_no_text("GET READY")
end)

scenario("a pause keeps a waiting turn, and its countdown hides no rider", { region = 1 }, function(game)
  game:start { humans = 2 }
  game:tick(10)
  game:tap(1, "up")
  game:tap(2, "pause")
  game:wait_for("PAUSED")
  game:settle()
  game:push(2, "fire")
  game:wait(20)
  game:expect(game.console:row(game.console.ROWS - 1):find(" %d "), "no count is on the border")
  game:expect(game:rider(1) and game:rider(2), "a head is covered")
  game:tick()
  game:expect_equal("orange's heading", game:rider(1).heading, "up")
end)
