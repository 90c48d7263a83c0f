-- Spoiling the parts on a Commodore's disk.
local session = require("session")

local parts = {}

function parts.built(part)
  return session.read_file(("%s/gen/%s/parts/%s"):format(session.images, session.machine, part:lower()))
end

function parts.flipped(bytes, at)
  return bytes:sub(1, at - 1) .. string.char(bytes:byte(at) ~ 1) .. bytes:sub(at + 1)
end

-- The disk outlasts the scenario, so the part is put back whatever happens.
function parts.with_spoilt(game, part, play)
  local ok, problem = pcall(play, function(bytes) game.adapter.drive.put_file(part, bytes, "U") end)
  game.adapter.drive.put_file(part, parts.built(part), "U")
  if not ok then error(problem, 0) end
end

return parts
