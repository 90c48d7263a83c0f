-- Prints the saved speed and the records' page.
local session = require("session")
local picture = require("picture")

package.path = session.launcher .. "/../../tests/emu/?.lua;" .. package.path
local Game = require("lib.game")

return function(console)
  local game = Game.new(console)
  console:hurry()
  game:switch_on()
  session.say("speed %s", game:saved_speed())
  game:choose("RECORDS")
  session.say("%s", picture.of(console))
end
