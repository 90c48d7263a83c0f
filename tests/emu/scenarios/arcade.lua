-- Arcade, as it is played. tests/unit/arcade.c has its rules, and agreement.lua its hashes.
local C = require("constants")
local Pace = require("lib.pace")
local picture = require("picture")

local ARCADE = { needs = "arcade" }
local SHOT, GHOST, BOMB, BURST, SLOW = 1, 2, 3, 4, 5

local function arrange(game, plan)
  game.console:watch_call("match_begin_round", function()
    game.console:poke("match_seed", 0, 7)
    game.console:poke("match_seed", 1, 0)
  end)
  plan.mode, plan.floor = "arcade", "narrow"
  game:arrange(plan)
end

local function start(game)
  game:choose("START")
  game:await_round()
end

-- The first cell that shows a tile, of the floor and its border.
local function find(game, tile)
  for y = 0, game.height + 1 do
    for x = 0, game.width + 1 do
      if game:tile(x, y) == tile then return x, y end
    end
  end
  return nil
end

-- In the left half of the screen, where the first rider's part of the score bar is.
local function row_shows(game, y, tile)
  for x = 0, game.adapter.columns // 2 - 2 do
    if game.adapter.tile(x, y) == tile then return true end
  end
  return false
end

-- To a cell that is above the first rider and behind it.
local function ride_back_to(game, x, y)
  local head = game:rider(1)
  game:ride { "u" .. ("."):rep(head.y - y - 1) .. "l" .. ("."):rep(head.x - x - 1) }
  game:wait(2)
end

scenario("Arcade: the help shows the pick-ups, and a fetched shot opens a wall", ARCADE, function(game)
  arrange(game, { humans = 1, computers = { "hunter" } })
  game:choose("HELP")
  game:expect_text("WALLS HAVE GAPS")
  game:push(1, "fire")
  for kind, name in ipairs { "SHOT", "GHOST", "BOMB", "BURST", "SLOW" } do
    local _, y = game.console:find(" " .. name .. " ")
    game:expect(row_shows(game, y, picture.PICKUP + kind - 1), "%s has no picture", name)
    game:set(name, kind == SHOT and "on" or "off")
  end
  game:choose("BACK")
  start(game)
  game:tick(6)
  game:wait(2)
  game:expect_equal("the pick-ups", game:count("pickup"), 4)
  ride_back_to(game, find(game, picture.PICKUP))
  game:expect(row_shows(game, 0, picture.PICKUP), "the score bar does not show the shot")

  game:ride { "u.r.d" }
  local head = game:rider(1)
  game:expect_cell(head.x, head.y + 1, "wall")
  game:tap(1, "fire")
  game:expect_path(1, "down", "down")
  game:wait(2)
  game:expect(not row_shows(game, 0, picture.PICKUP), "the shot is not spent")

  game:wait_for("CYAN WINS THE ROUND")
  game:expect_result("CYAN WINS THE ROUND")
  local hash = game.console:word("grid_hash")
  game:tap(1, "up")
  game:wait_for(" REPLAY ", 15)
  game:wait_for("CYAN WINS THE ROUND", 15)
  game:expect_equal("the replay's hash", game.console:word("grid_hash"), hash)
end)

scenario("Arcade: a crashed person rides the border and drops a block", ARCADE, function(game)
  arrange(game, { humans = 2, computers = { "hunter" } })
  start(game)
  game:ride { "uld" }
  local function ride_on(ticks)
    for _ = 1, ticks do game:dodge(2, 1) end
    game:wait(2)
  end
  local function border_rider()
    return find(game, picture.RIDERS + picture.WALL_SHAPES + C.NORTH)
  end
  ride_on(1)
  local x, y = border_rider()
  game:expect_equal("the crashed rider's row", y, game.height + 1)
  game:press(1, "right")
  ride_on(10)
  game:release(1, "right")
  ride_on(10)
  game:expect_equal("its column", border_rider(), x + 10)
  game:expect_cell(x, y, "border")
  game:expect(row_shows(game, 0, picture.TARGET), "the score bar does not show that a block is ready")

  game:tap(1, "fire")
  ride_on(3)
  game:tap(1, "fire")
  ride_on(2)
  game:expect(game:cell(x + 10, y - 3) ~= "floor", "the block is not announced")
  game:expect_equal("the blocks", game:count("obstacle"), 0)
  ride_on(6)
  game:expect_cell(x + 10, y - 3, "obstacle")
end)

-- Every fourth tick each rider is handed an item and fires it. In between, each holds an escape, so
-- that it surveys its room.
local function fire_volleys(console, volleys)
  console:watch_call("recording_keep", function()
    local tick = console:word("round_ticks")
    for seat, item in ipairs(volleys[tick // 4 % #volleys + 1]) do
      local fires = tick % 4 == 3
      console:poke("rider_energy", seat - 1, fires and item or GHOST)
      if fires then
        console:poke("rider_intent", seat - 1, console:byte("rider_intent", seat - 1) | C.INTENT_FIRE)
      end
    end
  end)
end

scenario("Arcade: no tick is late, with four riders and everything in flight", ARCADE, function(game)
  game:arrange { mode = "arcade", speed = "fast", arena = "maze", humans = 0,
    computers = { "champion", "hunter", "ace", "hunter" } }
  fire_volleys(game.console, {
    { BOMB, BOMB, BOMB, BOMB }, { BURST, BURST, BURST, BURST }, { SHOT, SHOT, SHOT, SHOT },
    { GHOST, BOMB, SLOW, SHOT }, { GHOST, GHOST, GHOST, GHOST }, { BURST, BOMB, BURST, BOMB },
  })
  local pace = Pace.watch(game.console)
  start(game)
  game:wait_until("the round's end", function()
    return pace.ticks == 100 or game.console:byte("round_outcome") ~= C.ROUND_RUNNING
  end, 20)
  game:expect(pace.ticks > 24, "the round ended before the last volley, in %d ticks", pace.ticks)
  game:expect(pace.late == 0, "%d ticks were late: %s", pace.late, pace.first_late)
end)
