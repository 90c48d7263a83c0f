-- Turbo, Chip, the arenas, the replay, help and the options for sound.
local picture = require("picture")

local function energy(game)
  local halves = 0
  for x = 0, 6 do
    local tile = game.adapter.tile(x, game.console.ROWS - 1)
    halves = halves + (tile == picture.BAR_FULL and 2 or tile == picture.BAR_HALF and 1 or 0)
  end
  return halves
end

scenario("Turbo: fire doubles the speed while the energy lasts, and it refills", function(game)
  game:start { humans = 2, mode = "turbo" }
  local full, from = energy(game), game:rider(1).x
  game:press(1, "fire")
  game:tick(9)
  game:release(1, "fire")
  game:expect_no_text("PAUSED")
  game:expect_equal("cells ridden", game:rider(1).x - from, 18)
  local drained = energy(game)
  game:expect(drained < full - 4, "the bar went from %d to %d", full, drained)
  game:expect_path(1, "right", "right", "right", "right", "right")
  game:expect(energy(game) > drained, "the bar does not refill")
end)

scenario("Turbo: a teleport jumps a wall and leaves a gap, and a third is refused", function(game)
  game:start { humans = 2, mode = "turbo" }
  game:ride { "...u.l.d" }
  local from = game:rider(1)
  game:expect_cell(from.x, from.y + 1, "wall")
  game:ride { "t" }
  game:expect_equal("the landing row", game:rider(1).y, from.y + 4)
  game:ride { "rt" }
  game:expect_equal("the landing column", game:rider(1).x, from.x + 5)
  game:ride { "t" }
  game:expect(game:rider(1).x <= from.x + 7, "it teleported with no energy")
  game:expect_cell(from.x, from.y + 3, "floor")
end)

scenario("Turbo: landing on a wall is a crash", function(game)
  game:start { humans = 2, mode = "turbo" }
  game:ride { "..u....l.dt" }
  game:expect_result("CYAN WINS THE ROUND", 4)
end)

scenario("Turbo: the second button teleports", { needs = "second button" }, function(game)
  game:start { mode = "turbo" }
  local from = game:rider(1).x
  game:tap(1, "second")
  game:tick()
  game:expect_equal("cells ridden", game:rider(1).x - from, 4)
end)

scenario("Chip: 16-cell trails at 7.5 moves a second, and both turn red", function(game)
  game:start { humans = 2, mode = "chip" }
  game:expect_equal("the floor", game.width .. "x" .. game.height, "30x22")
  local frames = game:time_ticks(20) / 1000 * game.console.screen.refresh
  game:expect(math.abs(frames - game.rate / 7.5) < 0.5, "a move takes %.2f frames", frames)
  for seat = 1, 2 do game:expect_equal("a trail with its head", game:count("wall", seat) + 1, 16) end
  game:crash(1)
  game:expect_result("CYAN WINS THE ROUND")
  game:expect_equal("riders that are not red", game:count("head"), 0)
  game:expect(game:count("burnt") > 16, "only one trail is red")
  game:next_round()
end)

scenario("every arena is drawn, and none starts a rider at a wall", { region = 1 }, function(game)
  game:arrange { computers = 3 }
  local seen, count = {}, 0
  repeat
    local name = game:value_of("ARENA")
    game:choose("START")
    game:await_round()
    game:expect_equal("riders in " .. name, game:count("head"), 4)
    local drawing = picture.of(game.console)
    game:expect(not seen[drawing], "%s looks like %s", name, seen[drawing])
    seen[drawing], count = name, count + 1
    game:quit()
    game:move_to("ARENA")
    game:push(1, "right")
  until game:value_of("ARENA") == "OPEN"
  game:expect(count >= 8, "there are %d arenas", count)
end)

scenario("a replay shows the end again, slowly, and changes nothing", function(game)
  game:start()
  game:ride { "u..r.d..r.." }
  game:crash(1)
  game:expect_result("CYAN WINS THE ROUND")
  local ending = picture.of(game.console)
  game:tap(1, "up")
  game:await_round()
  game:expect_text("REPLAY")
  game:expect_path(1, "up", "up", "up", "right", "right", "down")
  local milliseconds = game:time_ticks(2)
  game:expect(milliseconds > 180, "the replay takes only %.0f ms a tick", milliseconds)
  game:expect_result("CYAN WINS THE ROUND")
  game:expect_equal("the screen", picture.of(game.console), ending)
end)

scenario("help explains the controls and the chosen mode", function(game)
  game:open_lobby()
  for _, mode in ipairs {
    { "CLASSIC", "LAST RIDER" }, { "TURBO", "TELEPORT" }, { "CHIP", "16" }, { "GAUNTLET", "STAGES" },
  } do
    game:set("MODE", mode[1])
    game:choose("HELP")
    for _, words in ipairs { "CONTROLS", "PAUSE", table.unpack(mode) } do game:expect_text(words) end
    game:choose("BACK")
  end
end)

for _, off in ipairs { "sound", "music" } do
  scenario(off .. " can be switched off alone", function(game)
    local asked = { sound = 0, music = 0 }
    game:arrange { [off] = "off" }
    for routine, kind in pairs { sound_effect = "sound", sound_engines = "sound", sound_tune = "music" } do
      game.console:watch_call(routine, function()
        if game.console.cpu.state["A"].value ~= 0 then asked[kind] = asked[kind] + 1 end
      end)
    end
    game:choose("START")
    game:await_round()
    game:crash(1)
    game:expect_result("WINS THE ROUND")
    for kind, count in pairs(asked) do game:expect_equal(kind .. " was heard", count > 0, kind ~= off) end
  end)
end
