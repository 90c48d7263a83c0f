-- Gives MAME's Plus/4 a real one's timing. MAME runs both regions at 50 Hz, its raster falls behind its
-- screen, and its processor never has the double speed.
local session = require("session")

local timing = {}

local machine = manager.machine

-- `cycles` is what a frame leaves to the processor, as counted in VICE. MAME's raster steps 10,800
-- times a second, and with so many `lines` it draws the picture as a frame ends.
local REGION = ({
  pal = { hertz = 50, cycles = 22800, lines = 216 },
  ntsc = { hertz = 60, cycles = 17400, lines = 208 },
})[session.region]

local INTERRUPT_LINE, NEVER = 249, 1000 -- in MAME's count
local SOUND_BLOCK = 0.02 -- seconds
local ATTOSECONDS, SCREEN_LINES, SCREEN_DOTS = 1000000000000000000, 216, 336

local function item(tag, name)
  return emu.item(machine.devices[tag].items["0/m_" .. name])
end

local line, lines, drawn_to = item(":u1", "rasterline"), item(":u1", "lines"), item(":u1", "lastline")

function timing.mend()
  local period = ATTOSECONDS // REGION.hertz
  item(":screen", "frame_period"):write(0, period)
  item(":screen", "scantime"):write(0, period // SCREEN_LINES)
  item(":screen", "pixeltime"):write(0, period // (SCREEN_LINES * SCREEN_DOTS))
  item(":u2", "unscaled_clock"):write(0, REGION.hertz * REGION.cycles)
  local saved_at = emu.time() // SOUND_BLOCK
  machine:save("timing") -- a chip takes up a new clock when its state is loaded
  session.wait(2)
  session.rewound = (emu.time() // SOUND_BLOCK - saved_at) * SOUND_BLOCK
  machine:load("timing")
  session.wait(2)
end

-- Makes the frame interrupt come with the raster's next step. MAME draws the TED's picture even in a
-- frame that it skips, which takes half its time, unless the raster never ends.
function timing.begin_frame()
  local count = machine.video.frameskip == 0 and REGION.lines or NEVER
  lines:write(0, count)
  line:write(0, INTERRUPT_LINE % count - 1)
  drawn_to:write(0, count == NEVER and NEVER or 0)
end

-- MAME's screen, which would still give its old rate.
local screen = machine.screens:at(1)
timing.screen = setmetatable({ refresh = REGION.hertz }, {
  __index = function(_, name)
    if type(screen[name]) ~= "function" then return screen[name] end
    return function(_, ...) return screen[name](screen, ...) end
  end,
})

return timing
