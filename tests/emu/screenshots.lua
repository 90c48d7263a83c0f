-- The pictures of docs/images, for `make screenshots`.
local session = require("session")

local function shoot(game, name)
  game.console:screenshot(("%s/docs/images/%s.png"):format(os.getenv("LIGHTWALL_FROM"), name))
end

scenario("a round", { region = 1 }, function(game)
  if session.machine == "c64" then
    game:wait_seconds(2)
    shoot(game, "c64-title")
  end
  game:start { humans = 0, computers = { "champion", "ace", "hunter", "rookie" }, arena = "pillars" }
  repeat game:tick() until game.ticks >= 90 or game.ticks >= 45 and game:count("explosion") > 4
  shoot(game, session.machine)
end)
