-- One of the two C64s of tests/link/emulators. Each check that holds prints an `ok` line.
package.path = os.getenv("LIGHTWALL_LAUNCHER") .. "/../relay/?.lua;" .. package.path
local C = require("constants")
local session = require("session")
local fields = require("fields")
local swiftlink = require("swiftlink")
local evidence = require("evidence")
local keep_in_step = require("in_step")

local ROLE, SHARED = os.getenv("LINK_ROLE"), os.getenv("LINK_SHARED")
local IS_HOST = ROLE == "host"

local console

local function tap(button) swiftlink.tap(console, button) end
local function choose(...) swiftlink.choose(console, ...) end
local function await(...) return swiftlink.await(console, ...) end

local function passed(what)
  session.say("ok %s: %s", ROLE, what)
  console:screenshot(what:gsub("%W+", "-") .. ".png")
end

local function press(field)
  console:set_field(field, true)
  session.wait(3)
  console:set_field(field, false)
  session.wait(3)
end

local function await_tick(tick)
  session.wait_until("tick " .. tick, 60, function() return console:word("round_ticks") == tick end)
end

local function host()
  choose("MODE", "TURBO")
  choose("OPTIONS")
  choose("ROUNDS TO WIN", "2")
  choose("BACK")
  choose("LINK")
  choose("BAUD", "2400")
  choose("CARTRIDGE", "$DF00")
  choose("EXTRA RIDER", "CHAMPION")
  choose("HOST")
  await(10, "WAITING FOR A GUEST")
end

-- W, A, S and D are also a rider's keys, and must not move the cursor.
local function type_address()
  local KEYS = { W = 1, A = 1, S = 1, D = 2, X = 2, ["%."] = 5 }
  choose("ADDRESS")
  await(5, "DELETE")
  session.wait(20)
  for _, key in ipairs { "W", "A", "S", "D", "%.", "X" } do
    press(fields.find(":ROW" .. KEYS[key], "^" .. key .. "%A*$"))
  end
  press(fields.find(":ROW0", "DEL"))
  for _, button in ipairs { "fire", "up", "left", "left", "fire", "down", "up", "right", "right", "fire" } do
    tap(button)
  end
  assert(console:find(" WASD.A:0~"), "the address is " .. console:row(7))
  passed("an address is typed, and picked with the stick")
  press(fields.find(":ROW0", "Return"))
end

local function join()
  choose("LINK")
  choose("LINE", "HAYES")
  choose("BAUD", "2400")
  type_address()
  choose("JOIN")
end

local function turn_with_the_delay()
  local seat = console:byte("link_near_seat")
  local first, second = table.unpack(IS_HOST and { "down", "left" } or { "up", "right" })
  await_tick(4)
  tap(first)
  tap(second)
  session.wait_until("both turns", 30, function()
    return console:byte("rider_heading", seat) == (IS_HOST and C.WEST or C.EAST)
  end)
  tap(first)
  passed("two quick turns are taken")
end

local function pause()
  if IS_HOST then
    await(30, "THE OTHER SIDE PAUSED")
  else
    tap("pause")
    await(30, "RESUME")
  end
  session.wait(30)
  local ticks = console:word("round_ticks")
  passed("the guest pauses")
  if not IS_HOST then
    session.wait(120)
    tap("fire")
  end
  await_tick(ticks + 1)
end

local function signal_relay(signal)
  if IS_HOST then assert(os.execute(("kill -%s %s"):format(signal, os.getenv("LINK_RELAY")))) end
end

local function stall()
  session.wait_until("the second round", 90, function() return console:byte("match_rounds") == 1 end)
  await_tick(2)
  signal_relay("STOP")
  await(5, "WAITING")
  session.wait(40)
  passed("a stall is shown")
  local ticks = console:word("round_ticks")
  signal_relay("CONT")
  session.wait_until("the stall to end", 10, function() return not console:find("WAITING") end)
  session.wait(60)
  assert(console:word("round_ticks") == ticks, "the riders moved with no countdown")
  await_tick(ticks + 1)
  passed("a countdown follows it")
end

local function finish_match()
  local deadline = session.frame + 200 * 60
  while not console:find("WINS THE MATCH") do
    assert(session.frame < deadline and console:byte("link_status") == C.LINK_UP, "the match did not end")
    press(console.adapter.restore_key)
    session.wait(24)
  end
  session.wait(15)
  evidence.keep_screen(console, "arena")
  passed("the match is played out, with RESTORE hammered")
  await(10, "REMATCH")
  session.wait(30)
  evidence.keep_screen(console, "summary")
end

local function lose_the_guest()
  choose("REMATCH")
  await(20, "INPUT DELAY")
  await_tick(3)
  if not IS_HOST then
    passed("a rematch starts")
    session.set_verdict(true)
    os.execute("kill -KILL $PPID")
  end
  await(20, "EXTRA RIDER")
  session.wait(20)
  assert(console:find("THE LINE WAS LOST") and console:find("DOES NOT COUNT"), "no message")
  passed("killing the guest leaves the host in its menu")
  choose("BACK")
  await(10, "GET READY")
end

return function(machine)
  console = machine
  keep_in_step(ROLE, SHARED)
  if IS_HOST then
    swiftlink.switch("CS", "$DF00")
    session.wait(2)
    manager.machine:soft_reset()
    session.wait(2)
  end
  swiftlink.set_baud("2400") -- while the line is still quiet
  console:boot()
  swiftlink.follow_baud(console, IS_HOST and 0xdf00 or 0xde00)
  tap("fire")
  if IS_HOST then host() else join() end
  await(60, "INPUT DELAY")
  session.wait(10)
  passed("the greeting shows the delay")
  local end_trace = evidence.trace_ticks(console)
  turn_with_the_delay()
  pause()
  stall()
  finish_match()
  end_trace()
  lose_the_guest()
end
