-- With the user's own OS, MAME's drive serves the kept disk. That drive never writes to its file, so
-- each sector that the OS is asked to write goes to drive.lua too.
local console = require("console")
local drive = require("drive")

local SIOV = 0xe459
local DDEVIC, DUNIT, DCOMND, DBUFLO, DBYTLO, DAUX1 = 0x300, 0x301, 0x302, 0x304, 0x308, 0x30a
local DRIVE_1 = 0x31

local bus, counter = console.cpu.spaces["program"], console.cpu.state["CURPC"]

local function copy_write()
  local command = string.char(bus:read_u8(DCOMND))
  if bus:read_u8(DDEVIC) + bus:read_u8(DUNIT) - 1 ~= DRIVE_1 or not command:find("[WP]") then return end
  local buffer = bus:read_u16(DBUFLO)
  drive.command(command, bus:read_u16(DAUX1), bus:read_range(buffer, buffer + bus:read_u16(DBYTLO) - 1, 8))
end

for _, image in pairs(manager.machine.images) do
  if image.brief_instance_name == "flop1" then image:load(drive.path) end
end
console:watch("read", SIOV, SIOV, function()
  if counter.value == SIOV then copy_write() end
end)
