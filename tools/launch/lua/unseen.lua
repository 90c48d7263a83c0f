-- `make run` with no display: boots the game, watches its demo to the end, and reports.
local session = require("session")
local picture = require("picture")

local COLOURS = { "ORANGE", "CYAN", "GREEN", "VIOLET" }

local function await(console, text, seconds)
  local frames = 0
  session.wait_until(("'%s'"):format(text), seconds, function()
    frames = frames + 1
    return frames % 10 == 0 and console:find(text)
  end)
end

local function score_line(console)
  local parts = {}
  for seat, wins in ipairs(picture.scores(console)) do parts[seat] = COLOURS[seat] .. " " .. wins end
  return table.concat(parts, ", ")
end

return function(console)
  console:hurry()
  console:boot()
  session.say("The title is up. Waiting for the computer riders...")
  await(console, "DEMO", 60)
  session.say("They are riding.")
  await(console, "WINS THE MATCH", 1200)
  console:screenshot(os.getenv("LIGHTWALL_SCREENSHOT"))
  session.say("%s\nScore: %s", picture.of(console), score_line(console))
  session.say("Screenshot: %s", os.getenv("LIGHTWALL_SCREENSHOT"))
end
