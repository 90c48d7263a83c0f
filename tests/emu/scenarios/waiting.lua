-- Nobody waits: for the computers, for a round or a match that will not end, or for the next one.
local C = require("constants")
local Pace = require("lib.pace")
local picture = require("picture")

local function is_running(game)
  return game.console:byte("round_outcome") == C.ROUND_RUNNING
end

local function count_tiles(game, tile)
  local count = 0
  for y = 1, game.height do
    for x = 1, game.width do
      if game:tile(x, y) == tile then count = count + 1 end
    end
  end
  return count
end

local function expect_no_late_tick(game, pace)
  game:expect(pace.late == 0, "%d ticks were late: %s", pace.late, pace.first_late)
end

scenario("nobody watches the computers for long", function(game)
  local pace = Pace.watch(game.console)
  game:start { computers = { "champion", "champion", "champion" } }
  game:crash(1)
  local crashed = emu.time()
  game:tick()
  local milliseconds = game:time_ticks(8)
  game:expect(milliseconds < 70, "the computers take %.0f ms a tick", milliseconds)
  game:wait_for("WINS THE ROUND")
  game:expect(emu.time() - crashed <= 5, "the round went on for %.1f s", emu.time() - crashed)
  expect_no_late_tick(game, pace)
end)

-- The first minute is skipped, by writing to the round's count of ticks.
scenario("a Chip round between Aces ends", { region = 1 }, function(game)
  game:start { humans = 0, mode = "chip", computers = { "ace", "ace" } }
  game.console:poke("round_ticks", 0, 420 & 0xff)
  game.console:poke("round_ticks", 1, 420 >> 8)
  local pace = Pace.watch(game.console)
  game:wait_for("BORDER CLOSING", 2)
  game:tick(10)
  game:expect(count_tiles(game, picture.WARNING) > 20, "the floor has no warning")
  game:expect_equal("the border's cells on the floor", game:count("border"), 0)
  game:wait_until("the border to close in", function() return game:count("border") > 0 end, 4)
  game:wait_for(":GO", 50)
  expect_no_late_tick(game, pace)
end)

scenario("four fast Champions do not draw for ever", { region = 2 }, function(game)
  game:start { humans = 0, computers = { "champion", "champion", "champion", "champion" }, speed = "fast" }
  for _ = 1, 4 do
    game:wait_for(":GO", 60)
    if not game:sees("A DRAW") then return end
    game:settle()
    game:next_round()
  end
  game:expect(false, "four rounds, four draws")
end)

scenario("the next round's first move comes within 2.5 s of the last crash", function(game)
  game:start { computers = { "champion" } }
  game:crash(1)
  local crashed = emu.time()
  game:tap(1, "fire") -- skips the explosion
  game:wait_for(":GO", 1)
  game:tap(1, "fire")
  game:await_round()
  game:expect(emu.time() - crashed <= 2.5, "it came after %.2f s", emu.time() - crashed)
end)

-- Each rider builds a wall from border to border, with 75 cells behind it.
local function wall_off(game, cyans_turn)
  game:start { humans = 2, call = "on", speed = "fast", floor = "narrow" }
  local across = ("."):rep(20)
  game:ride { "u.........rd" .. across .. "l.", "d.........lu" .. across .. cyans_turn .. "." }
end

local function sizes(game)
  return (game.console:row(0):gsub("%D+", " "):match("^ *(.-) *$"))
end

scenario("rooms of one size are lit, and ridden out", { needs = "rooms", region = 1 }, function(game)
  local pace = Pace.watch(game.console)
  wall_off(game, "r")
  game:ride { "..u" .. ("."):rep(18), "..d" .. ("."):rep(18) }
  game:expect(is_running(game), "the round was called")
  local left = count_tiles(game, picture.LIT) // 2
  game:expect_equal("the lit cells of a room", left, 75 - 22)
  local orange, cyan = sizes(game):match("^(%d+) (%d+)$")
  game:expect(orange and orange == cyan and math.abs(orange - left) < 12, "the sizes are '%s'", sizes(game))
  expect_no_late_tick(game, pace)
end)

scenario("a clearly larger room is called, and so it is in the replay", { needs = "rooms", region = 2 },
  function(game)
    wall_off(game, "l")
    game:ride { ".u" }
    game:wait_for("MOST ROOM WINS", 2)
    game:expect_result("CYAN WINS THE ROUND")
    game:expect_scores(0, 1)
    game:expect(count_tiles(game, picture.LIT) > 300, "cyan's room is not lit")
    local ending = picture.of(game.console)
    game:tap(1, "up")
    game:wait_for("MOST ROOM WINS")
    game:expect_result("CYAN WINS THE ROUND")
    game:expect_equal("the screen", picture.of(game.console), ending)
  end)
