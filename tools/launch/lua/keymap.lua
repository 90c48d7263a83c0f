-- Wires the player's keys and game pads, as cfg/controls.lua lists them, to a machine's pads.
local session = require("session")

local keymap = {}

local BUTTONS = { "up", "down", "left", "right", "fire", "second", "pause" }

-- MAME's own uses of P and of the reset keys would get in the game's way.
local UNWANTED = { "UI_PAUSE", "UI_PAUSE_SINGLE", "UI_SOFT_RESET", "UI_RESET_MACHINE", "UI_DEBUG_BREAK" }

-- Enter is fire for the arrows, but with Alt it fills the screen. A computer's RETURN moves over.
local ENTER, RETURN = "KEYCODE_ENTER NOT KEYCODE_LALT NOT KEYCODE_RALT", "KEYCODE_ENTER_PAD"

local function load_controls()
  local installed = session.launcher .. "/controls.lua"
  return dofile(session.read_file(installed) and installed or session.launcher .. "/../../cfg/controls.lua")
end

-- A list of { field, codes }, and the set of all the codes.
local function plan(adapter, controls)
  local wires, by_name, taken = {}, {}, {}
  local function wire(field, code)
    local name = field.port.tag .. " " .. field.mask
    if not by_name[name] then
      by_name[name] = { field = field, codes = {} }
      wires[#wires + 1] = by_name[name]
    end
    table.insert(by_name[name].codes, code)
    taken[code] = true
  end
  for _, button in ipairs(BUTTONS) do
    for _, keys in ipairs(controls.keys) do
      local pad = adapter.pads[adapter.window[keys.name]]
      if pad and pad[button] and keys[button] then wire(pad[button], "KEYCODE_" .. keys[button]) end
    end
    if button == "fire" then wire(adapter.pads[adapter.window.arrows].fire, ENTER) end
    for number, pad in ipairs(adapter.window.game_pads) do
      local field = adapter.pads[pad] and adapter.pads[pad][button]
      for _, code in ipairs(field and controls.game_pad[button] or {}) do
        wire(field, ("JOYCODE_%d_%s"):format(number, code))
      end
    end
  end
  return wires, taken
end

local function print_legend(adapter, controls)
  for _, keys in ipairs(controls.keys) do
    local number = adapter.window[keys.name]
    local pad = adapter.pads[number]
    if pad then
      session.say("  %-22s %s%s", keys.label, pad.keys and "a keyboard rider" or "stick " .. number,
        pad.second and ("; %s is its second button"):format(keys.second_label) or "")
    end
  end
  session.say("  %-22s sticks %s", "game pads", table.concat(adapter.window.game_pads, ", "))
  session.say("  %s", controls.legend)
end

function keymap.apply(adapter)
  local input, ioport, controls = manager.machine.input, manager.machine.ioport, load_controls()
  local wires, taken = plan(adapter, controls)
  local nothing = emu.input_seq()
  for _, port in pairs(ioport.ports) do
    for _, field in pairs(port.fields) do
      local codes = input:seq_to_tokens(field:input_seq("standard"))
      if field.type_class == "controller" or taken[codes] then
        field:set_input_seq("standard", nothing)
      elseif codes == "KEYCODE_ENTER" then
        field:set_input_seq("standard", input:seq_from_tokens(RETURN))
      end
    end
  end
  for _, wire in ipairs(wires) do
    wire.field:set_input_seq("standard", input:seq_from_tokens(table.concat(wire.codes, " OR ")))
  end
  for _, token in ipairs(UNWANTED) do
    local kind, player = ioport:token_to_input_type(token)
    ioport:set_type_seq(kind, player, "standard", nothing)
  end
  print_legend(adapter, controls)
end

return keymap
