-- TOUR and changing starts. tests/unit/variety.c holds every floor and start to be fair.

local function walls(game)
  local cells = {}
  for y = 1, game.height do
    for x = 1, game.width do cells[#cells + 1] = game:cell(x, y) == "obstacle" and "%" or " " end
  end
  return table.concat(cells)
end

scenario("a tour changes the arena and the starts with every round",
  { needs = "variety", region = 1 }, function(game)
  game:start { humans = 2, arena = "tour", starts = "changing" }
  local floors, starts, start_count = {}, {}, 0
  for round = 1, 3 do
    local floor, orange, cyan = walls(game), game:rider(1), game:rider(2)
    game:expect(not floors[floor], "round %d has an earlier round's floor", round)
    game:expect_equal("the starts' columns", orange.x + cyan.x, game.width + 1)
    local start = orange.x .. "," .. orange.y
    floors[floor], starts[start], start_count = true, true, start_count + (starts[start] and 0 or 1)
    game:wait_for(":GO", 20)
    game:settle()
    if round ~= 3 then game:next_round() end
  end
  game:expect(start_count > 1, "the starts never changed")
end)
