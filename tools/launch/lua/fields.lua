-- Finds MAME's input fields, for the adapters.
local fields = {}

-- The one field of a port whose name matches a Lua pattern.
function fields.find(tag, pattern)
  local port = assert(manager.machine.ioport.ports[tag], "MAME has no port " .. tag)
  local found
  for name, field in pairs(port.fields) do
    if name:find(pattern) then
      local is_alone = not found or found.mask == field.mask -- MAME may list a field by two names
      assert(is_alone, ("MAME's port %s has two fields like '%s'"):format(tag, pattern))
      found = field
    end
  end
  return found or error(("MAME's port %s has no field like '%s'"):format(tag, pattern))
end

-- A pad with the four directions of a port, and `buttons`: its fields for fire, second and pause.
function fields.stick(tag, buttons)
  buttons.up = fields.find(tag, "Up$")
  buttons.down = fields.find(tag, "Down$")
  buttons.left = fields.find(tag, "Left$")
  buttons.right = fields.find(tag, "Right$")
  return buttons
end

return fields
