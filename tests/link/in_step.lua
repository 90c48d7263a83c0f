-- Keeps two MAMEs within a frame or two of each other, however busy the build machine is, for as
-- long as both live. They tell each other the time through the named pipes that pair.sh makes.
local MAX_LEAD = 0.01 -- seconds

return function(role, folder)
  local outgoing = assert(io.open(folder .. "/" .. role .. ".clock", "r+"))
  local incoming = assert(io.open(folder .. "/" .. (role == "host" and "guest" or "host") .. ".clock"))
  local other = 0
  emu.register_frame_done(function()
    local now = manager.machine.time:as_double()
    if other then outgoing:write(now, "\n"):flush() end
    while other and other < now - MAX_LEAD do other = incoming:read("n") end
  end)
end
