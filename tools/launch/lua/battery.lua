-- Keeps a console's battery RAM in a file, a frame after each save, so that it does not matter how
-- MAME ends. Every region and set-up shares the file.
local session = require("session")

local battery = {}

local PATH = session.work .. "/battery.sav"

-- Fills `size` bytes of a saved item of MAME's, from `first` on, and keeps them from then on. The
-- file ends where they end, so a later build may use more bytes before them. If there is no file,
-- inherit() may give its contents. Returns a function to call before the power goes off.
function battery.keep(memory, first, size, inherit)
  local power_on = session.power_ons
  local stored = session.read_file(PATH)
  local contents = (stored or inherit and inherit() or ""):sub(-size)
  for at = 1, #contents do memory:write(first + size - #contents + at - 1, contents:byte(at)) end
  local last_frame = memory:read_block(first, size)
  local written = (stored or contents == "") and last_frame

  local function write(bytes)
    if bytes == written then return end
    written = bytes
    local ok, problem = pcall(session.write_file, PATH, bytes)
    if not ok then session.say("lightwall: the records were not saved: %s", problem) end
  end

  -- A save can straddle the end of a frame, so only bytes that have stopped changing are written.
  function session.before_turn()
    if session.power_ons ~= power_on then return end -- `memory` went with the old machine
    local bytes = memory:read_block(first, size)
    if bytes == last_frame then write(bytes) end
    last_frame = bytes
  end

  return function()
    session.before_turn = nil
    write(memory:read_block(first, size))
  end
end

return battery
