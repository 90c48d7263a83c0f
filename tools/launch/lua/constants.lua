-- Every enumerator of the C headers, and each struct's Type_member and sizeof_Type, as the build
-- derived them for this machine. A name that the headers lack is an error.
local session = require("session")

local constants = {}
assert(loadfile(("%s/%s/constants.txt"):format(session.images, session.machine), "t", constants))()

return setmetatable(constants, {
  __index = function(_, name) error("the game's headers have no constant " .. name, 2) end,
})
