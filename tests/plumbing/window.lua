-- In a window on an X display: real key events, sent by xdotool, work the game as `make run` says.
local session = require("session")
local keymap = require("keymap")

package.path = session.launcher .. "/../../tests/emu/?.lua;" .. package.path
local Game = require("lib.game")

local KEYS = {
  arrows = { up = "Up", down = "Down", left = "Left", right = "Right", fire = "space", pause = "p" },
  wasd = { up = "w", down = "s", left = "a", right = "d", fire = "Shift_L" },
}

local TURNS = { { 1, "up" }, { 2, "down" }, { 1, "right" }, { 2, "left" }, { 1, "down" }, { 2, "up" } }

-- The machine stands still while xdotool runs, so no amount of load can make a press too long.
local function send_keys(console)
  local keys_of = {}
  for name, keys in pairs(KEYS) do keys_of[console.adapter.window[name]] = keys end
  function console.set(_, pad, button, down)
    local field = console:field(pad, button)
    local event = (down and "keydown " or "keyup ") .. keys_of[pad][button]
    assert(os.execute("xdotool " .. event .. " sleep 0.05"))
    session.wait_until("MAME to see the key", 10, function()
      return (field.port:read() & field.mask ~= field.defvalue & field.mask) == down
    end)
  end
end

return function(console)
  keymap.apply(console.adapter)
  send_keys(console)
  console:boot()
  assert(os.execute("xdotool mousemove 100 100"))
  local game = Game.new(console)
  local arrows, wasd = console.adapter.window.arrows, console.adapter.window.wasd
  KEYS.arrows.fire = "Return"
  game:open_lobby(arrows)
  KEYS.arrows.fire = "space"
  game.pad = arrows
  game:choose("BACK")
  game:start { pads = { arrows, wasd } }
  for _, turn in ipairs(TURNS) do
    game:tap(game.pads[turn[1]], turn[2])
    game:tick(2)
    game:expect_equal("the heading of seat " .. turn[1], game:rider(turn[1]).heading, turn[2])
  end
  game:tap(arrows, "pause")
  game:wait_for("PAUSED")
end
