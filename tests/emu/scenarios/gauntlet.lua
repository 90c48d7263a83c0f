-- The campaign.
local C = require("constants")

local function ride_stage(game, stage)
  game:expect_text(("STAGE %d OF"):format(stage))
  game:choose("RIDE")
  game:await_round()
end

local function enter_gauntlet(game)
  game:arrange { mode = "gauntlet" }
  game:choose("START")
end

scenario("Gauntlet: three crashes end it, and the score takes initials", function(game)
  enter_gauntlet(game)
  for life = 3, 1, -1 do
    ride_stage(game, 1)
    game:crash(1)
    game:expect_result(life > 1 and "YOU CRASHED" or "GAME OVER")
    game:push(1, "fire")
  end
  for _, button in ipairs { "up", "fire", "down", "fire", "up", "up", "fire" } do game:push(1, button) end
  local entry = game:expect(game:read("1 +BZC +0 +[1-9]%d*"), "the table has no BZC in first place")
  if game.adapter.storage then
    game:power_cycle()
    game:open_lobby()
    game:choose("RECORDS")
    game:expect_text(entry)
  end
end)

-- Winning is not what is tested here, so each rival is walled in, by writing to the game's grid.
local function wall_in_rivals(game)
  local NEIGHBOURS = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } }
  local console = game.console
  for seat = 1, 3 do
    for _, step in ipairs(console:byte("rider_alive", seat) ~= 0 and NEIGHBOURS or {}) do
      local x, y = console:byte("rider_x", seat) + step[1], console:byte("rider_y", seat) + step[2]
      local index = (y % 2 * 2 + x % 2) * C.GRID_PLANE_SIZE + y // 2 * C.GRID_STRIDE + x // 2
      if console:byte("grid_cells", index) == C.CELL_FLOOR then
        console:poke("grid_cells", index, C.CELL_OBSTACLE)
        console:poke("grid_marks", index, C.MARK_SOLID)
      end
    end
  end
end

scenario("Gauntlet: twelve stages get faster, and end at the table's top", { region = 2 }, function(game)
  enter_gauntlet(game)
  local score, paces = 0, {}
  for stage = 1, 12 do
    ride_stage(game, stage)
    paces[stage] = game.console:byte("rules", C.Rules_speed)
    game:expect(paces[stage] >= (paces[stage - 1] or 0), "stage %d is slower than the last", stage)
    while game:count("head") > 1 do
      wall_in_rivals(game)
      game:tick()
    end
    game:expect_result(stage < 12 and "STAGE CLEAR" or "RUN THE GAUNTLET")
    local before = score
    score = tonumber(game:read("SCORE +(%d+)"))
    game:expect(score > before, "stage %d scored nothing", stage)
    game:push(1, "fire")
  end
  game:expect(paces[12] > paces[1], "the last stage is no faster than the first")
  game:expect(game:read("1 +AAA +12 +" .. score), "the table does not have the run")
end)
