-- A C64 with no serial cartridge. Each check that holds prints an `ok` line.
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
    console:watch(access, 0xde00, 0xdfff, function()
      if console.adapter.has_io() then touched = touched + 1 end
    end)
  end
  swiftlink.tap(console, "fire")
  choose("LINK")
  if session.setup == "cartridge" then
    swiftlink.await(console, 5, "EXTRA RIDER")
    touched = 0 -- the link's part has come from the banks
    choose("HOST")
    swiftlink.await(console, 20, "OWN CARTRIDGE")
    assert(touched == 0, "the bank register was touched")
    return expect("the cartridge leaves its bank register alone", "OWN CARTRIDGE")
  end
  choose("LINE", "ZIMODEM")
  choose("JOIN")
  expect("a modem needs an address", "ADDRESS FIRST")

  choose("ADDRESS")
  swiftlink.await(console, 5, "DELETE")
  session.wait(20)
  for _ = 1, 37 do swiftlink.tap(console, "fire") end
  expect("an address stops at its limit", " " .. ("A"):rep(35) .. "~")
  for _, button in ipairs { "up", "left", "fire" } do swiftlink.tap(console, button) end
  assert(touched == 0, "the menus touched the expansion port")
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
