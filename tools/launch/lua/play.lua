-- `make run` in a window: maps the keys, starts the game, and leaves it to the players.
local session = require("session")
local keymap = require("keymap")

return function(console)
  session.set_verdict(true) -- the players may close the window at any time
  while true do
    local power_on = session.power_ons
    keymap.apply(console.adapter)
    if console.adapter.boot then console.adapter.boot() end
    repeat session.wait() until session.power_ons ~= power_on -- MAME's menus can restart the machine
    console:connect()
  end
end
