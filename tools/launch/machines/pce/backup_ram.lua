-- The backup RAM of MAME's CD unit, as the adapter's `storage`. docs/pce.md has the format.
local machine = manager.machine
local bus = machine.devices[":maincpu"].spaces["program"]
local ram = emu.item(machine.devices[":pce_cd"].items["0/m_bram"])

local ON_BUS, SIZE, HEADER, BASE = 0x1ee000, 2048, 16, 0x8000
local FILLER = "FILLER    "

local storage = { FIRST = ON_BUS, LAST = ON_BUS + SIZE - 1 }

function storage.contents()
  return ram:read_block(0, SIZE)
end

function storage.fill(bytes)
  for at = 1, SIZE do ram:write(at - 1, bytes:byte(at) or 0) end
end

-- A list of { name, data, bytes }, where `bytes` is the whole entry.
local function entries()
  local contents, list, at = storage.contents(), {}, HEADER + 1
  while contents:find("^HUBM") and at < SIZE do
    local bytes = contents:sub(at, at + string.unpack("<I2", contents, at) - 1)
    if #bytes < HEADER then break end
    list[#list + 1] = { name = bytes:sub(7, HEADER), data = bytes:sub(HEADER + 1), bytes = bytes }
    at = at + #bytes
  end
  return list
end

local function sealed(name, data)
  local body, sum = "\0\0" .. name .. data, 0
  for at = 1, #body do sum = sum + body:byte(at) end
  return string.pack("<I2I2", HEADER + #data, -sum & 0xffff) .. body
end

-- The data of the entry with a name of ten characters, or nil; and whether its checksum is right.
function storage.entry(name)
  for _, entry in ipairs(entries()) do
    if entry.name == name then return entry.data, entry.bytes == sealed(name, entry.data) end
  end
  return nil
end

-- Replaces an entry, or with no data removes it.
function storage.put_entry(name, data)
  local chain = ""
  for _, entry in ipairs(entries()) do
    if entry.name ~= name then chain = chain .. entry.bytes end
  end
  chain = chain .. (data and sealed(name, data) or "")
  storage.fill(string.pack("<c4I2I2c8", "HUBM", BASE + SIZE, BASE + HEADER + #chain, "") .. chain)
end

local function name_of(slot)
  return "LIGHTWALL" .. string.char(("A"):byte() + slot)
end

function storage.read(slot)
  return (storage.entry(name_of(slot)))
end

function storage.write(slot, bytes)
  storage.put_entry(name_of(slot), bytes)
end

local taps, bytes_until_cut = {}, nil

local function cut_after(bytes)
  bytes_until_cut = bytes
  taps[#taps + 1] = bus:install_write_tap(storage.FIRST, storage.LAST, "cut", function(address)
    bytes_until_cut = bytes_until_cut - 1
    if bytes_until_cut < 0 then return ram:read(address - ON_BUS) end
  end)
end

-- Beside the kinds of lua/console.lua, "unfitted" is a console with no backup RAM.
function storage.fault(kind, bytes)
  for _, tap in ipairs(taps) do tap:remove() end
  taps, bytes_until_cut = {}, nil
  if storage.entry(FILLER) then storage.put_entry(FILLER, nil) end
  if kind == "cut" then
    cut_after(bytes)
  elseif kind == "full" then
    local free = BASE + SIZE - string.unpack("<I2", storage.contents(), 7)
    storage.put_entry(FILLER, ("F"):rep(free - HEADER - 2))
  elseif kind == "unfitted" then
    cut_after(0)
    taps[#taps + 1] = bus:install_read_tap(storage.FIRST, storage.LAST, kind, function() return 0xff end)
  end
end

function storage.is_cut()
  return bytes_until_cut ~= nil and bytes_until_cut < 0
end

local keep_now = require("battery").keep(ram, 0, SIZE)

function storage.power_off()
  storage.fault(nil)
  keep_now()
end

return storage
