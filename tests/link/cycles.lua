-- One end of a fast match in Turbo, with two Champions, on a cable at 2400 baud.
package.path = os.getenv("LIGHTWALL_LAUNCHER") .. "/../relay/?.lua;" .. package.path
local C = require("constants")
local session = require("session")
local swiftlink = require("swiftlink")
local keep_in_step = require("in_step")

local ROLE = os.getenv("LINK_ROLE")
local TICKS = 200
local TICK_FRAMES = session.region == "pal" and 4 or 5
local NMI_ENTRY_AND_EXIT = 13 -- cycles

-- Gives a function that takes the cycles spent in the link since it was last called: in its two
-- calls of a tick, less the frame interrupt, and in its own interrupts.
local function watch_cycles(console)
  local cost, in_link, frame_at, nmi_at = 0, false, nil, nil
  local nmi_exit, frame_count = console:address("serial_return"), console:address("frame_count")
  console:watch_call("serial_interrupt", function() nmi_at = console:cycles() end)
  console:watch("read", nmi_exit, nmi_exit, function()
    if nmi_at and (frame_at or not in_link) then
      cost = cost + console:cycles() - nmi_at + NMI_ENTRY_AND_EXIT
    end
    nmi_at = nil
  end)
  console:watch_call("frame_interrupt", function() frame_at = console:cycles() end)
  console:watch("write", frame_count, frame_count, function()
    if in_link and frame_at then cost = cost - (console:cycles() - frame_at) end
    frame_at = nil
  end)
  for _, routine in ipairs { "link_take_intents", "link_send_intents" } do
    console:watch_call(routine, function() in_link = true end)
    console:watch_span(routine, function(entered, returned)
      cost, in_link = cost + returned - entered, false
    end)
  end
  return function()
    local spent = cost
    cost = 0
    return spent
  end
end

-- A tick is late if the next is due before its thinking ends. One that had to wait is left out.
local function watch(console)
  local figures = { ticks = 0, costs = {}, late = 0 }
  local take_cycles = watch_cycles(console)
  local beat, thought
  console:watch_call("link_drag", function() beat = console:byte("frame_count") end)
  console:watch_call("clock_wait", function() beat = nil end)
  console:watch_call("ai_think", function() thought = true end)
  console:watch_call("pace_wait", function()
    local cycles = take_cycles()
    if beat and thought then
      figures.ticks = figures.ticks + 1
      figures.costs[figures.ticks] = cycles
      if (console:byte("frame_count") - beat) % 256 >= TICK_FRAMES then figures.late = figures.late + 1 end
    end
    beat, thought = nil, false
  end)
  return figures
end

return function(console)
  local function choose(...) swiftlink.choose(console, ...) end
  keep_in_step(ROLE, os.getenv("LINK_SHARED"))
  swiftlink.set_baud("2400") -- while the line is still quiet
  console:boot()
  swiftlink.follow_baud(console, 0xde00)
  swiftlink.tap(console, "fire")
  if ROLE == "host" then
    choose("MODE", "TURBO")
    choose("OPTIONS")
    choose("SPEED", "FAST")
    choose("ROUNDS TO WIN", "9")
    choose("BACK")
    choose("GREEN", "CHAMPION")
  end
  choose("LINK")
  choose("BAUD", "2400")
  choose("EXTRA RIDER", "CHAMPION")
  choose(ROLE == "host" and "HOST" or "JOIN")
  swiftlink.await(console, 60, "INPUT DELAY")
  local figures = watch(console)
  session.wait_until(TICKS .. " ticks", 300, function()
    return figures.ticks >= TICKS or console:byte("link_status") ~= C.LINK_UP and figures.ticks > TICKS / 2
  end)
  table.sort(figures.costs)
  session.say("link_median_tick_c64_%s %d cycles", session.region, figures.costs[figures.ticks // 2])
  session.say("link_worst_tick_c64_%s %d cycles", session.region, figures.costs[figures.ticks])
  session.say("link_late_ticks_c64_%s %d ticks", session.region, figures.late)
end
