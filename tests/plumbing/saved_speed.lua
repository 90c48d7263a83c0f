-- Prints the speed that the records hold, and saves the fastest. With LINGER set, it then waits.
local session = require("session")

package.path = session.launcher .. "/../../tests/emu/?.lua;" .. package.path
local Game = require("lib.game")

return function(console)
  local game = Game.new(console)
  console:hurry()
  game:switch_on()
  session.say("speed %s", game:saved_speed())
  game:save_speed("FAST")
  session.say("saved")
  while os.getenv("LINGER") do session.wait() end
end
