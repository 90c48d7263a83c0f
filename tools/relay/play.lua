-- `make host` and `make join`: goes through the menus to the call, and leaves it to the players.
-- With no display, it rides straight through one match and prints the last screen.
local session = require("session")
local keymap = require("keymap")
local swiftlink = require("swiftlink")

local function call(console)
  console:boot()
  swiftlink.follow_baud(console)
  swiftlink.tap(console, "fire")
  swiftlink.choose(console, "LINK")
  swiftlink.choose(console, "LINE", "CABLE")
  if session.machine == "c64" then swiftlink.choose(console, "CARTRIDGE", "$DE00") end
  swiftlink.choose(console, os.getenv("LIGHTWALL_ROLE"):upper())
end

local function print_screen(console)
  for y = 0, console.ROWS - 1 do
    local row = console:row(y):gsub("~", " "):gsub(" +$", "")
    if row ~= "" then session.say("%s", row) end
  end
end

-- The guest turns into the border, or the two would meet head-on for ever.
local function ride_unseen(console)
  -- The other end keeps real time too.
  manager.machine.video.throttled = true -- luacheck: ignore 122
  local seen = swiftlink.await(console, 150, "INPUT DELAY", "EXTRA RIDER")
  if seen == "INPUT DELAY" then
    session.wait(10)
    print_screen(console)
    console:set(swiftlink.PAD, "up", os.getenv("LIGHTWALL_ROLE") == "join")
    seen = swiftlink.await(console, 300, "CRASHED INTO", "EXTRA RIDER")
  end
  session.wait(60)
  print_screen(console)
  assert(seen == "CRASHED INTO", "the match was not played out")
end

return function(console)
  if not os.getenv("LIGHTWALL_SEEN") then
    call(console)
    session.wait(30)
    return ride_unseen(console)
  end
  session.set_verdict(true) -- the players may close the window at any time
  keymap.apply(console.adapter)
  -- A player who takes the stick early finds the link's menu alone.
  pcall(call, console)
  while true do session.wait() end
end
