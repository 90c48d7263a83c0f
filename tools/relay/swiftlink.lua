-- The SwiftLink in MAME, or the Plus/4's own 6551, and the way to it through the game's menus.
local session = require("session")

local swiftlink = { PAD = 2 }

-- A SwiftLink's crystal is twice as fast, so the same control byte gives twice the speed.
local CHIP = ({
  c64 = { ports = ":exp:swiftlink:", base = 0xde00,
    bauds = { [0x17] = "1200", [0x18] = "2400", [0x1c] = "9600", [0x1e] = "19200", [0x1f] = "38400" } },
  plus4 = { ports = ":user:rs232:", base = 0xfd00,
    bauds = { [0x18] = "1200", [0x1a] = "2400", [0x1c] = "4800", [0x1e] = "9600", [0x1f] = "19200" } },
})[session.machine]

-- Sets the one switch of a port to the position of that name.
function swiftlink.switch(port, position)
  local _, field = next(manager.machine.ioport.ports[CHIP.ports .. port].fields)
  for value, name in pairs(field.settings) do
    if name == position then
      field.user_value = value
      return
    end
  end
  error(("MAME's %s cannot be set to %s"):format(port, position))
end

-- If this changes the speed while a byte is on its way in, MAME never delivers another.
function swiftlink.set_baud(baud)
  swiftlink.switch("rs232:null_modem:RS232_TXBAUD", baud)
  swiftlink.switch("rs232:null_modem:RS232_RXBAUD", baud)
end

-- MAME's end of the cable has a speed of its own, which must be the one that the game chooses.
function swiftlink.follow_baud(console, base)
  local register = (base or CHIP.base) + 3
  console:watch("write", register, register, function(_, control)
    if CHIP.bauds[control] then swiftlink.set_baud(CHIP.bauds[control]) end
  end)
end

function swiftlink.tap(console, button)
  console:set(swiftlink.PAD, button, true)
  session.wait(3)
  console:set(swiftlink.PAD, button, false)
  session.wait(5)
end

-- Waits for any of the texts, and returns it.
function swiftlink.await(console, seconds, ...)
  local texts = { ... }
  return session.wait_until("'" .. table.concat(texts, "' or '") .. "'", seconds, function()
    for _, text in ipairs(texts) do
      if console:find(text) then return text end
    end
    session.wait(2)
  end)
end

local function row_of(console, label)
  for y = 2, console.ROWS - 1 do
    if console:row(y):find("[ >]" .. label .. "[ <]") then return y end
  end
end

local function tap_until(console, button, y, pattern)
  for _ = 1, 30 do
    if console:row(y):find(pattern) then return end
    swiftlink.tap(console, button)
  end
  error(("row %d never showed '%s'"):format(y, pattern), 0)
end

-- Chooses a menu's action, or sets its item to a value.
function swiftlink.choose(console, label, value)
  local y = session.wait_until("the item " .. label, 10, function() return row_of(console, label) end)
  session.wait(20)
  if value and console:row(y):find(" " .. value .. " ", 1, true) then return end
  tap_until(console, "down", y, label .. " *<")
  if value then
    local is_lower = (tonumber(value) or math.huge) < (tonumber(console:row(y):match("< (%d%d?) ")) or 0)
    tap_until(console, is_lower and "left" or "right", y, "< " .. value:gsub("%p", "%%%0") .. " ")
  else
    swiftlink.tap(console, "fire")
  end
end

return swiftlink
