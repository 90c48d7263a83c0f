-- `make run` with no display: boots the game, watches computer riders play a match, and reports.
local session = require("session")
local picture = require("picture")

return function(console)
  console:boot()
  session.say("%s", picture.of(console))
  console:screenshot(os.getenv("LIGHTWALL_SCREENSHOT"))
end
