-- Counts the cycles of sound_frame, its JSR included, through all the riding tunes in a busy round.
local C = require("constants")
local session = require("session")
local desk = require("desk")

local STACK, JSR = 0x100, 6
local TUNE_SECONDS = { { C.TUNE_RIDE, 26 }, { C.TUNE_CHASE, 39 }, { C.TUNE_MATCH_POINT, 29 } }

-- Calls count(cycles) after each sound_frame.
local function time_frames(console, count)
  local entry = console:address("sound_frame")
  local started, returning
  console:watch("read", entry, entry, function()
    started = console:cycles()
    if returning then return end
    local top = STACK + (console.cpu.state["SP"].value & 0xff)
    local back = console.adapter.peek(top + 1) + 256 * console.adapter.peek(top + 2) + 1
    returning = console:watch("read", back, back, function()
      if started then count(console:cycles() - started + JSR) end
      started = nil
    end)
  end)
end

-- An effect every 13 frames and a new hum every 23 meet the rows at every phase.
local function play_busily(tune, seconds)
  local finish = desk.tune(tune) + seconds
  local frame = 0
  while desk.now() < finish do
    frame = frame + 1
    if frame % 13 == 0 then
      local effect = frame % 17 == 0 and C.EFFECT_CRASH
        or frame % 7 == 0 and C.EFFECT_TELEPORT or C.EFFECT_TURN
      desk.ask("wanted_effect", effect + 1)
    end
    desk.ask("wanted_engines", frame // 23 % C.ENGINE_TOP + 1)
    session.wait()
  end
end

return function(console)
  local frames, total, worst = 0, 0, 0
  console:boot()
  desk.take_over(console)
  desk.tune(C.TUNE_NONE)
  session.wait(10)
  time_frames(console, function(cycles)
    frames, total, worst = frames + 1, total + cycles, math.max(worst, cycles)
  end)

  for _, tune in ipairs(TUNE_SECONDS) do play_busily(table.unpack(tune)) end
  session.say("sound_%s_%s_mean %.0f cycles", session.machine, session.region, total / frames)
  session.say("sound_%s_%s_worst %d cycles", session.machine, session.region, worst)
end
