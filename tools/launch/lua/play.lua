-- `make run` in a window: maps the keys, starts the game, and leaves it to the players.
local session = require("session")
local keymap = require("keymap")

return function(console)
  session.set_verdict(true) -- the players may close the window at any time
  keymap.apply(console.adapter)
  if console.adapter.boot then console.adapter.boot() end
  while true do session.wait() end
end
