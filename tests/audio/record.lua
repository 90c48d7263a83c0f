-- Plays the title tune, every effect and the engines, and prints the cues that listen.c reads.
local C = require("constants")
local session = require("session")
local desk = require("desk")

local TITLE_SECONDS = 13 -- the introduction and half a verse

-- The SID's filter and volume differ between its models, and the APU's samples disturb the pads.
local SHUNNED = { c64 = { 0xd415, 0xd418 }, nes = { 0x4010, 0x4013 } }

-- The TED has no note below A2, so its bass is so many semitones higher.
local RAISED = { plus4 = 12 }

local function cue(kind, number, start)
  session.say("%s %d %.4f %.4f", kind, number, start, desk.now())
end

local function hear_silence()
  local start = desk.now() + 0.25
  desk.wait_until(start + 0.1)
  cue("silence", 0, start)
end

return function(console)
  console:boot()
  session.wait_until("the game to start its tune", 2, function()
    return console:byte("voice_tone", 1) ~= 0
  end)
  desk.take_over(console)
  local shunned, writes = SHUNNED[session.machine], 0
  if shunned then
    console:watch("write", shunned[1], shunned[2], function() writes = writes + 1 end)
  end

  cue("raised", RAISED[session.machine] or 0, 0)
  local start = desk.tune(C.TUNE_TITLE)
  desk.wait_until(start + TITLE_SECONDS)
  cue("title", C.TUNE_TITLE, start)
  desk.tune(C.TUNE_NONE)
  hear_silence()

  for effect = 0, C.EFFECTS - 1 do
    if effect <= C.EFFECT_CRASH or console:byte("effect_step", effect) ~= 0 then -- or the image lacks it
      start = desk.effect(effect)
      desk.wait_for_effect()
      cue("effect", effect, start)
      session.wait(2)
    end
  end
  hear_silence()

  for pitch = 1, C.ENGINE_TOP do
    start = desk.engines(pitch)
    desk.wait_until(start + 0.12)
    cue("engines", pitch, start)
  end
  desk.engines(0)
  hear_silence()
  if shunned then cue("shunned", writes, 0) end
  session.wait(5) -- MAME writes sound in blocks
end
