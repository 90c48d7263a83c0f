-- The stick always answers, and answers once.

scenario("two quick turns are both taken", function(game)
  game:start()
  game:tap(1, "up")
  game:tap(1, "left")
  game:expect_path(1, "up", "left", "left")
end)

scenario("a reversal is ignored", function(game)
  game:start()
  game:tap(1, "left")
  game:expect_path(1, "right", "right")
end)

-- It takes a frame to sample the stick, and one to show the tick.
scenario("a one-frame tap shows on the first tick, whenever it comes in a Champion's thinking",
  function(game)
    game:start { computers = { "champion" } }
    local tick_frames = math.floor(0.12 * game.rate + 0.5)
    for delay = 0, tick_frames - 1 do
      local direction = delay % 2 == 0 and "up" or "right"
      game:wait(delay)
      game:tap(1, direction)
      local frames = 1
      while game:rider(1).heading ~= direction do
        game:expect(frames < tick_frames + 2, "a tap %d frames into a tick missed the next one", delay)
        game:wait(1)
        frames = frames + 1
      end
    end
  end)

scenario("a diagonal makes one turn, whether rolled through or held", function(game)
  game:start()
  game:press(1, "right")
  game:expect_path(1, "right")
  game:press(1, "up")
  game:wait(1)
  game:release(1, "right")
  game:expect_path(1, "up", "up")
  game:release(1, "up")
  game:ride { "r" }
  game:press(1, "up", "right")
  game:expect_path(1, "up", "up", "up", "up")
end)

local function each_steers_its_own(game)
  for seat, pad in ipairs(game.pads) do
    local before = {}
    for other = 1, #game.pads do before[other] = game:rider(other).heading end
    before[seat] = game:rider(seat).y <= game.height // 2 and "down" or "up"
    game:tap(pad, before[seat])
    game:tick()
    for other, heading in ipairs(before) do
      local what = ("after pad %d, %s"):format(pad, game:colour(other))
      game:expect_equal(what, game:rider(other).heading, heading)
    end
  end
end

scenario("four sticks steer four riders", { needs = "four sticks" }, function(game)
  game:start { humans = 4 }
  each_steers_its_own(game)
  game:ride { "r", "l", "r", "l" }
  for seat = 1, 4 do
    game:expect_equal(game:colour(seat), game:rider(seat).heading, seat % 2 == 1 and "right" or "left")
  end
end)

local function key_pads(game)
  local pads = {}
  for number, pad in ipairs(game.adapter.pads) do
    if pad.keys then pads[#pads + 1] = number end
  end
  return pads
end

scenario("keyboard riders join and steer beside a stick", { needs = "keyboard" }, function(game)
  game:start { pads = { 2, table.unpack(key_pads(game)) } }
  each_steers_its_own(game)
  for seat = 2, #game.pads do
    local back = game:rider(seat).heading == "up" and "down" or "up"
    local inward = game:rider(seat).x < game.width // 2 and "right" or "left"
    for _, direction in ipairs { inward, back, inward } do
      game:tap(game.pads[seat], direction)
      game:expect_path(seat, direction)
    end
  end
end)

-- Every position of a stick, with and without fire.
local function waggle(game, pad)
  for _, fire in ipairs { {}, { "fire" } } do
    for _, directions in ipairs {
      { "up" }, { "up", "right" }, { "right" }, { "down", "right" }, { "down" }, { "down", "left" },
      { "left" }, { "up", "left" }, {},
    } do
      game:press(pad, table.unpack(fire))
      game:tap(pad, table.unpack(directions))
      game:release(pad, "fire")
    end
  end
end

scenario("a waggled stick presses no keys", { needs = "keyboard" }, function(game)
  game:start { pads = key_pads(game) }
  local rows = { game:rider(1).y, game:rider(2).y }
  waggle(game, 1)
  waggle(game, 2)
  game:press(2, "up", "left", "fire")
  waggle(game, 1)
  game:release(2, "up", "left", "fire")
  game:tick(2)
  game:expect_no_text("PAUSED")
  for seat = 1, #game.pads do
    game:expect_equal(game:colour(seat) .. "'s row", game:rider(seat).y, rows[seat])
  end
  game:tap(game.pad, "pause")
  game:wait_for("PAUSED")
end)
