-- Heads move in every frame, by the pixels alone.
local GLIDING = { needs = "gliders" }
local BRIGHT, LIT = 0.8, 0.4 -- of the strongest primary: a head, and a wall

-- The three primaries of a dot, from 0 to 255. The border's corner is (0, 0).
local function primaries(game, x, y)
  local left, top, width, height = game.adapter.cell(game.left + x // 8, game.top + y // 8)
  local colour = game.console.screen:pixel(left + (2 * (x % 8) + 1) * width // 16, top + y % 8 * height // 8)
  return colour >> 16 & 255, colour >> 8 & 255, colour & 255
end

local function brightness(game, x, y)
  return math.max(primaries(game, x, y)) / 255
end

-- Gives what `look` sees in each of some consecutive frames.
local function film(game, frames, look)
  local seen = {}
  game.console:draw_every_frame()
  game:wait(2)
  for frame = 1, frames do
    game:wait(1)
    seen[frame] = look()
  end
  game.console:hurry()
  return seen
end

-- A line of dots through the middle of the cells from `from` on, to the right or down.
local function lane(game, from, is_down)
  return function(dot)
    if is_down then return brightness(game, from.x * 8 + 4, from.y * 8 + dot) end
    return brightness(game, from.x * 8 + dot, from.y * 8 + 4)
  end
end

-- The furthest bright dot of a lane, behind which the wall must be whole.
local function nose(game, dot_at, cells)
  local tip = cells * 8 - 1
  while tip > 0 and dot_at(tip) < BRIGHT do tip = tip - 1 end
  for dot = 4, tip - 8 do
    game:expect(dot_at(dot) > LIT, "the wall has a gap %d dots behind its head", tip - dot)
  end
  return tip
end

local function tick_frames(game, seconds)
  return math.floor(seconds * game.rate + 0.5)
end

-- Every frame's advance is the mean, rounded one way or the other.
local function expect_even(game, places, dots, frames)
  local grain, path = game.adapter.glide_grain or 1, table.concat(places, " ")
  local least, most = dots // (frames * grain) * grain, -(-dots // (frames * grain)) * grain
  for frame = 2, #places do
    local advance = places[frame] - places[frame - 1]
    game:expect(advance >= least and advance <= most, "frame %d advanced %d dots: %s", frame, advance, path)
  end
  game:expect_equal("the dots of a tick, in " .. path, places[1 + frames] - places[1], dots)
end

local function expect_even_head(game, dots, frames, is_down)
  local cells = 2 + 4 * dots // 8
  local dot_at = lane(game, game:rider(1), is_down)
  game:tick()
  expect_even(game, film(game, 2 * frames + 1, function() return nose(game, dot_at, cells) end), dots, frames)
end

scenario("a head advances evenly in every frame, and after a corner, with its wall behind it", GLIDING,
  function(game)
    game:start { humans = 2 }
    expect_even_head(game, 8, tick_frames(game, 0.12))
    game:tick()
    game:ride { "d" }
    expect_even_head(game, 8, tick_frames(game, 0.12), true)
  end)

scenario("a boosting head advances evenly, with no wall ahead of it", GLIDING, function(game)
  game:start { humans = 2, mode = "turbo" }
  game:press(1, "fire")
  game:tick(2)
  expect_even_head(game, 16, tick_frames(game, 0.12))
end)

scenario("a head advances evenly in a replay", GLIDING, function(game)
  game:start { humans = 2, speed = "fast" }
  game:tick(5)
  game:crash(2)
  game:expect_result("ORANGE WINS")
  game:tap(1, "up")
  game:await_round()
  expect_even_head(game, 8, 2 * tick_frames(game, 0.08))
end)

scenario("Chip's tail advances evenly", GLIDING, function(game)
  local frames = tick_frames(game, 1 / 7.5)
  game:start { humans = 2, mode = "chip" }
  local start = game:rider(1)
  local dot_at = lane(game, start)
  game:ride { "......u....r...", "......d....l..." }
  game:tick()
  expect_even(game, film(game, 2 * frames + 1, function()
    local tail = 0
    while dot_at(tail) < BRIGHT do tail = tail + 1 end
    return tail
  end), 8, frames)
end)

scenario("a crash bursts on the edge of what was hit, and no head goes beyond it", GLIDING, function(game)
  game:start { humans = 2, speed = "fast" }
  game:ride { "ul" }
  while game:rider(1).x > 3 do game:tick() end
  local top = game:rider(1).y * 8
  local frames = film(game, 4 * tick_frames(game, 0.08), function()
    local white = 0
    for dot = 0, 31 do
      if math.min(primaries(game, 4 + dot % 4, top + dot // 4)) > 200 then white = white + 1 end
    end
    return { white = white, is_alive = game.console:byte("rider_alive") ~= 0 }
  end)
  local bursts = 0
  for _, frame in ipairs(frames) do
    game:expect(not frame.is_alive or frame.white == frames[1].white, "the head is in the border")
    if frame.white >= frames[1].white + 4 then bursts = bursts + 1 end
  end
  game:expect(bursts >= 2, "the border's edge was white for %d frames", bursts)
end)
