-- A C64 with nothing in its expansion port. Each check that holds prints an `ok` line.
package.path = os.getenv("LIGHTWALL_LAUNCHER") .. "/../relay/?.lua;" .. package.path
local session = require("session")
local swiftlink = require("swiftlink")

return function(console)
  local touched = 0
  local function choose(...) swiftlink.choose(console, ...) end
  local function expect(what, text)
    swiftlink.await(console, 20, text)
    session.wait(20)
    session.say("ok alone: %s", what)
    console:screenshot(what:gsub("%W+", "-") .. ".png")
  end

  console:boot()
  for _, access in ipairs { "read", "write" } do
    console:watch(access, 0xde00, 0xdfff, function() touched = touched + 1 end)
  end
  swiftlink.tap(console, "fire")
  choose("LINK")
  choose("LINE", "ZIMODEM")
  choose("JOIN")
  expect("a modem needs an address", "ADDRESS FIRST")

  console:poke("from_cartridge", 0, 1)
  choose("HOST")
  swiftlink.await(console, 20, "OWN CARTRIDGE")
  assert(touched == 0, "the expansion port was touched")
  expect("neither the menus nor a cartridge build touch the port", "OWN CARTRIDGE")
  console:poke("from_cartridge", 0, 0)

  choose("ADDRESS")
  swiftlink.await(console, 5, "DELETE")
  session.wait(20)
  for _ = 1, 37 do swiftlink.tap(console, "fire") end
  expect("an address stops at its limit", " " .. ("A"):rep(35) .. "~")
  for _, button in ipairs { "up", "left", "fire" } do swiftlink.tap(console, button) end
  choose("JOIN")
  expect("an absent cartridge is reported", "NO SERIAL CARTRIDGE")
  assert(touched > 0, "the watch on the port sees nothing")

  console:power_cycle()
  console:boot()
  swiftlink.tap(console, "fire")
  choose("LINK")
  swiftlink.await(console, 5, "ZIMODEM")
  expect("the address and the line are remembered", ("A"):rep(35))
end
