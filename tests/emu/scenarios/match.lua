-- From the title to a won match.
local Pace = require("lib.pace")

scenario("the game starts, and a round is played", { every_setup = true }, function(game)
  game:expect_text("LIGHTWALL")
  game:expect_text("PRESS FIRE")
  game:start()
  game:expect(game:rider(1).x < game:rider(2).x, "orange is not on the left")
  game:expect_path(1, "right")
  game:crash(1)
  game:expect_result("CYAN WINS THE ROUND")
  game:expect_scores(0, 1)
  game:expect_equal("orange's unburnt cells", game:count("wall", 1), 0)
  game:expect(game:count("burnt") > 0, "orange's trail has not turned red")
end)

local function match_by_fire_alone(game, pad)
  local seconds = 0
  game:settle()
  while not game:sees("WINS THE MATCH") do
    game:expect_no_text("PAUSED")
    game:expect(seconds < 150, "the match has not ended after %d s", seconds)
    game:tap(pad, "fire")
    game:wait_seconds(1)
    seconds = seconds + 1
  end
  game:expect_equal("the winner's rounds", math.max(table.unpack(game:scores())), 5)
  game:tap(pad, "fire")
  game:wait_seconds(1)
  game:expect_text("WINS THE MATCH")
end

for pad = 1, 2 do
  scenario("fire alone plays a whole match from port " .. pad, { region = pad }, function(game)
    match_by_fire_alone(game, pad)
  end)
end

scenario("a person wins a match, and the summary says who hit what", function(game)
  game:start { humans = 2, wins = 2 }
  game:crash(2)
  game:expect_result("ORANGE WINS THE ROUND")
  game:next_round()
  game:ride { [2] = "d" }
  game:expect_result("ORANGE WINS THE MATCH")
  game:expect_scores(2, 0)
  game:push(1, "fire")
  game:expect_equal("orange's row", game:read("ORANGE +(%d[%d ]*%d)"):gsub(" +", " "), "2 0 0 0")
  game:expect_equal("cyan's row", game:read("CYAN +(%d[%d ]*%d)"):gsub(" +", " "), "0 0 1 1")
  game:choose("REMATCH")
  game:await_round()
  game:expect_scores(0, 0)
end)

scenario("the pause button stops the riders, and they ride on", function(game)
  game:start()
  local before = game:rider(1)
  game:tap(1, "pause")
  game:wait_for("PAUSED")
  game:settle()
  game:wait_seconds(1)
  game:choose("RESUME")
  game:expect_no_text("PAUSED")
  game:expect_equal("orange's column", game:rider(1).x, before.x)
  game:expect_path(1, "right", "right")
end)

scenario("fire held for a second pauses, and quit leaves the match", function(game)
  game:start()
  game:press(1, "fire")
  game:wait_seconds(0.8)
  game:expect_no_text("PAUSED")
  game:wait_for("PAUSED", 1)
  game:release(1, "fire")
  game:settle()
  game:choose("QUIT")
  game:expect_text("GET READY")
end)

scenario("left alone, the title gives way to a demo, and a press ends it", { region = 1 }, function(game)
  game:wait_for("DEMO", 40)
  game:await_round()
  game:tick(10)
  for seat = 1, 4 do game:expect(game:count("wall", seat) > 5, "%s does not ride", game:colour(seat)) end
  game:tap(1, "fire")
  game:wait_for("PRESS FIRE", 2)
end)

-- PAL tempo, for the riders. The music's is in tests/audio.
scenario("every speed keeps its pace with four Hunters, and no tick is late", function(game)
  local pace = Pace.watch(game.console)
  game:arrange { humans = 0, computers = 4 }
  for _, speed in ipairs { { "FAST", 80 }, { "SLOW", 200 }, { "EASY", 160 }, { "NORMAL", 120 } } do
    game:save_speed(speed[1])
    game:choose("START")
    game:await_round()
    local milliseconds = game:time_ticks(speed[1] == "FAST" and 40 or 5)
    game:expect(math.abs(milliseconds / speed[2] - 1) < 0.05, "%s takes %.1f ms", speed[1], milliseconds)
    game:quit()
  end
  game:expect(pace.ticks >= 55, "only %d ticks were timed", pace.ticks)
  game:expect(pace.late == 0, "%d ticks were late: %s", pace.late, pace.first_late)
end)

local function tour(game, pad)
  game:open_lobby(pad)
  for _, page in ipairs { "OPTIONS", "HELP", "RECORDS" } do
    game:choose(page)
    game:expect_no_text("GET READY")
    if page == "OPTIONS" then game:set("ROUNDS TO WIN", 1) end
    game:choose("BACK")
    game:expect_text("GET READY")
  end
  game.pads = { pad }
  game:choose("START")
  game:await_round()
  game:press(pad, "fire")
  game:wait_for("PAUSED", 2)
  game:release(pad, "fire")
  game:settle()
  game:choose("RESUME")
  game:tick()
  game:crash(1)
  game:expect_result("WINS THE MATCH")
  game:push(pad, "fire")
  game:choose("MENU")
  game:choose("BACK")
  game:expect_text("PRESS FIRE")
end

for pad = 1, 2 do
  scenario("one stick in port " .. pad .. " reaches and leaves every screen", { region = 3 - pad },
    function(game) tour(game, pad) end)
end

scenario("held fire skips no screen", function(game)
  game:start { wins = 1 }
  game:crash(1)
  game:press(1, "fire")
  game:expect_result("CYAN WINS THE MATCH")
  game:wait_seconds(1)
  game:expect_text(":GO")
  game:release(1, "fire")
  game:wait(2)
  game:press(1, "fire")
  game:wait_for("REMATCH")
  game:wait_seconds(1.5)
  game:expect_text("REMATCH")
end)
