-- One end of tests/link/plus4. Two matches on an arena that the host draws: Arcade, which both read from
-- the disk with the line open, and then Classic, for which the guest must read what Arcade covered.
-- Each check that holds prints an `ok` line.
local launcher = os.getenv("LIGHTWALL_LAUNCHER")
package.path = ("%s/../relay/?.lua;%s/../../tests/emu/?.lua;%s"):format(launcher, launcher, package.path)
local C = require("constants")
local session = require("session")
local swiftlink = require("swiftlink")
local evidence = require("evidence")
local keep_in_step = require("in_step")
local Game = require("lib.game")

local ROLE = os.getenv("LINK_ROLE")
local IS_HOST = ROLE == "host"
local DRAWN_WALLS = 12

local function passed(what)
  session.say("ok %s, the %s: %s", session.machine, ROLE, what)
end

local function set_up_match(game)
  game:edit("NEW ARENA")
  game:move_cursor(12, 9)
  game:stroke(10, 9)
  game:use_tool("BACK")
  game:choose("SAVE IT")
  game:wait_for("NAME IT")
  game:push(game.pad, "fire")
  game:wait_for("DELETE ONE")
  game:choose("BACK")
  game:set("MODE", "arcade")
  game:set("ARENA", "arena 1")
  game:choose("OPTIONS")
  game:set("ROUNDS TO WIN", 1)
  game:choose("BACK")
end

local function call(game, mode)
  if game:sees("GET READY") then game:choose("LINK") end
  if IS_HOST then game:set("EXTRA RIDER", "champion") end
  swiftlink.choose(game.console, IS_HOST and "HOST" or "JOIN")
  swiftlink.await(game.console, 90, "INPUT DELAY")
  game:wait(10)
  game:expect(game:sees(mode .. " ON ARENA 1"), "the terms are not the host's")
  passed("the terms are agreed, for " .. mode)
end

-- Each person makes one turn, which both ends must see.
local function ride(game)
  local console = game.console
  local function heading(seat) return console:byte("rider_heading", seat) end
  game:wait_until("the round", function() return console:word("round_ticks") == 2 end, 20)
  game.left, game.top, game.width, game.height = game:floor()
  game:expect_equal("the walls of the host's arena", game:count("obstacle"), DRAWN_WALLS)
  passed("the host's own arena is laid")
  swiftlink.tap(console, IS_HOST and "down" or "up")
  game:wait_until("both turns", function() return heading(0) == C.SOUTH and heading(1) == C.NORTH end)
  passed("both people's turns are taken")
  swiftlink.await(console, 90, "WINS THE MATCH")
  game:wait(15)
  evidence.keep_screen(console, "arena")
  passed("the match is played out")
end

local function part(game)
  swiftlink.await(game.console, 20, "REMATCH")
  swiftlink.choose(game.console, IS_HOST and "MENU" or "REMATCH")
  swiftlink.await(game.console, 20, "EXTRA RIDER")
  game:wait(20)
  game:expect(IS_HOST or game:sees("THE OTHER SIDE HAS LEFT"), "the guest is not told")
  passed("the host leaves")
end

return function(console)
  keep_in_step(ROLE, os.getenv("LINK_SHARED"))
  console:hurry()
  swiftlink.set_baud("9600") -- while the line is still quiet
  console:boot()
  swiftlink.follow_baud(console)
  local game = Game.new(console)
  game:open_lobby(swiftlink.PAD)
  if IS_HOST then set_up_match(game) end
  call(game, "ARCADE")
  local end_trace = evidence.trace_ticks(console)
  ride(game)
  part(game)
  if IS_HOST then
    game:choose("BACK")
    game:set("MODE", "classic")
  end
  call(game, "CLASSIC")
  ride(game)
  end_trace()
end
