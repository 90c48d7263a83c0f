-- Times the ticks from outside the game, by the machine's own clock.
--
-- A tick is late if its frame had begun before the game was ready to wait for it, or if it reaches
-- the screen more frames after the tick before it than its speed allows. Cycles that a real video chip
-- takes from the processor, and MAME's does not, count against the game.
local C = require("constants")

local Pace = {}
Pace.__index = Pace

-- The frames of a tick, by the frame rate and rules.speed.
local FRAMES = {
  [50] = { [C.SPEED_SLOW] = 10, [C.SPEED_EASY] = 8, [C.SPEED_NORMAL] = 6, [C.SPEED_FAST] = 4,
    [C.SPEED_CHIP] = 7 },
  [60] = { [C.SPEED_SLOW] = 12, [C.SPEED_EASY] = 10, [C.SPEED_NORMAL] = 7, [C.SPEED_FAST] = 5,
    [C.SPEED_CHIP] = 8 },
}

local SPRINT_FRAMES = { [50] = 3, [60] = 4 }

local function uncharged_cycles(console)
  local adapter = console.adapter
  return (adapter.uncharged_cycles or 0) + (adapter.uncharged_now and adapter.uncharged_now(console) or 0)
end

function Pace:note_late(cause)
  if self.tick.is_late then return end
  self.tick.is_late = true
  self.late = self.late + 1
  self.first_late = self.first_late or ("tick %d %s"):format(self.tick.number, cause)
end

function Pace:begin_tick(now)
  local number, last = self.console:word("round_ticks") + 1, self.tick
  if last and last.number == number and not last.drawn or not self.frame_began then return end
  self.tick = { number = number, frames = FRAMES[self.rate][self.console:byte("rules", C.Rules_speed)] }
  if self.console:byte("round_sprint") ~= 0 then self.tick.frames = SPRINT_FRAMES[self.rate] end
  self.ticks = self.ticks + 1
  self.uncharged = uncharged_cycles(self.console)
  self.tick.beat, self.tick.began = self.frame_began, now
  if not (last and last.number == number - 1 and last.done) or self.interrupted then
    self.interrupted = false
    return
  end
  self.tick.last_shown, self.tick.last_frames = last.shown, last.frames
  local spare = last.beat + last.frames * self.frame_cycles - last.done - last.frames * self.uncharged
  self.least_spare = math.min(self.least_spare, math.floor(spare))
  if spare < 0 or now - last.beat > (last.frames + 1) * self.frame_cycles then
    self:note_late(("began %.0f cycles late"):format(-spare))
  end
end

function Pace:begin_frame(now)
  local tick = self.tick
  self.frame_began = now
  if not (tick and tick.drawn) or tick.shown then return end
  tick.shown = now
  if now - tick.drawn < self.uncharged then tick.shown = now + self.frame_cycles end
  local frames = tick.last_shown and math.floor((tick.shown - tick.last_shown) / self.frame_cycles + 0.5)
  if frames and frames > tick.last_frames then
    self:note_late(("was shown after %d frames, not %d"):format(frames, tick.last_frames))
  end
end

-- Starts watching. `ticks` and `late` count, and `least_spare` is the cycles left in the tightest.
function Pace.watch(console)
  local self = setmetatable({
    console = console, ticks = 0, late = 0, least_spare = math.maxinteger,
    rate = math.floor(console.screen.refresh + 0.5), frame_cycles = console.hertz / console.screen.refresh,
  }, Pace)
  local frame_count, interrupted_at = console:address("frame_count"), console:cycles()
  console:watch_call("frame_interrupt", function() interrupted_at = console:cycles() end)
  console:watch("write", frame_count, frame_count, function() self:begin_frame(interrupted_at) end)
  console:watch_call("recording_keep", function() self:begin_tick(console:cycles()) end)
  console:watch_span("video_show", function(_, now)
    local tick = self.tick
    if tick and not tick.done then tick.drawn, tick.all_drawn = tick.drawn or now, now end
  end)
  console:watch_call("clock_wait_for", function()
    if self.tick and self.tick.drawn then self.tick.done = self.tick.done or console:cycles() end
  end)
  -- Only the screens that wait for a press count these frames: the riders have stopped.
  local idle_frames = console:address("controls_seed")
  console:watch("write", idle_frames, idle_frames, function() self.interrupted = true end)
  return self
end

return Pace
