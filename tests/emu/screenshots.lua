-- The pictures of docs/images, for `make screenshots`.
local C = require("constants")
local session = require("session")

local MARGIN = 4 -- dots

-- MAME's own pictures have each machine's uneven borders, and the PC Engine's has wide dots.
local function shoot(game, name)
  local left, top, cell_width, cell_height = game.adapter.cell(0, 0)
  if game:is_duel() then top = top - cell_height end -- its top border
  local bottom = select(2, game.adapter.cell(0, game.console.ROWS - 1)) + cell_height
  local width, height = game.adapter.columns * 8, bottom - top
  local dots = { ("P6 %d %d 255\n"):format(width, height) }
  game.console:develop()
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      local colour = game.console.screen:pixel(left + (2 * x + 1) * cell_width // 16, top + y)
      dots[#dots + 1] = string.pack(">I3", colour & 0xffffff)
    end
  end
  session.write_file("picture.ppm", table.concat(dots))
  assert(os.execute(([[convert picture.ppm -bordercolor black -border %d -sample 200%% -strip \
    "$LIGHTWALL_FROM/docs/images/%s.png"]]):format(MARGIN, name)))
end

-- Keeps the last few seconds up to just after a crash, passing over any that comes too soon.
local function film(game, name)
  local SECONDS = 5
  local screen, frames, last = game.console.screen, 0, math.huge
  local left, top = game.adapter.cell(0, 0)
  local kept, size = SECONDS * game.rate, nil
  game.console:draw_every_frame()
  game:wait(2)
  while frames < last do
    game:wait(1)
    local pixels, width, height = screen:pixels()
    session.write_file(("%d.bgra"):format(frames % kept), pixels)
    frames, size = frames + 1, ("%dx%d"):format(width, height)
    local is_over = game.console:byte("round_outcome") ~= C.ROUND_RUNNING
    if is_over or frames > kept and game.console:byte("round_crashes") ~= 0 then
      last = math.min(last, frames + game.rate)
    end
  end
  local files = {}
  for frame = math.max(0, frames - kept), frames - 1 do
    files[#files + 1] = ("bgra:%d.bgra"):format(frame % kept)
  end
  local crop = ("%dx%d+%d+%d"):format(game.adapter.columns * 8 + 2 * MARGIN,
    game.console.ROWS * 8 + 2 * MARGIN, left - MARGIN, top - MARGIN)
  assert(os.execute(([[convert -size %s -depth 8 -delay 1x%d %s -alpha off -crop %s +repage \
    -sample 200%% -layers optimize -loop 0 "$LIGHTWALL_FROM/docs/images/%s.gif"]])
    :format(size, game.rate, table.concat(files, " "), crop, name)))
end

scenario("a round", { region = 1 }, function(game)
  if session.machine == "c64" then
    game:wait_seconds(2)
    shoot(game, "c64-title")
  end
  game:start { humans = 0, computers = { "champion", "hunter", "hunter", "ace" }, arena = "pillars" }
  -- The picture that stays is the last with all four riding.
  repeat
    shoot(game, session.machine)
    game:tick(6)
  until game.ticks > 70 or game:count("head") < 4
end)

if session.machine == "c64" then
  scenario("a round of Arcade", { region = 1 }, function(game)
    game:start { mode = "arcade", humans = 0, computers = { "hunter", "ace", "hunter", "champion" } }
    game:tick(44)
    game:wait(3)
    shoot(game, "arcade")
  end)

  scenario("a round in motion", { region = 1 }, function(game)
    game:start { humans = 0, computers = { "ace", "champion", "champion", "hunter" }, mode = "turbo" }
    film(game, "round")
  end)

  scenario("a duel", { region = 1 }, function(game)
    game:start { mode = "duel", rival = "deep+search" }
    game:ride { "..u...r....d" }
    game:dodge(1, 7)
    game:wait(4)
    shoot(game, "duel")
    game:tap(1, "pause")
    game:wait_for("PAUSED")
    game:settle()
    game:push(1, "down")
    shoot(game, "inspector")
  end)
end
