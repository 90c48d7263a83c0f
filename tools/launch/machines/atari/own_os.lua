-- With the user's own OS, MAME's drive serves the kept disk. That drive never writes to its file, so
-- each sector that the OS is asked to write goes to drive.lua too.
local console = require("console")
local drive = require("drive")

local DSKINV, SIOV = 0xe453, 0xe459
local DUNIT, DCOMND, DBUFLO, DAUX1 = 0x301, 0x302, 0x304, 0x30a
local SECTOR = 128

local bus, counter = console.cpu.spaces["program"], console.cpu.state["CURPC"]

local function copy_write()
  local command = string.char(bus:read_u8(DCOMND))
  if bus:read_u8(DUNIT) ~= 1 or not command:find("[WP]") then return end
  local buffer = bus:read_u16(DBUFLO)
  drive.command(command, bus:read_u16(DAUX1), bus:read_range(buffer, buffer + SECTOR - 1, 8))
end

for _, image in pairs(manager.machine.images) do
  if image.brief_instance_name == "flop1" then image:load(drive.path) end
end

-- One OS's DSKINV goes through SIOV and another's does not. To write a sector twice does no harm.
for _, entry in ipairs { DSKINV, SIOV } do
  console:watch("read", entry, entry, function()
    if counter.value == entry then copy_write() end
  end)
end
