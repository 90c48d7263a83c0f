-- The stand-in OS's traps: the serial bus, and the part of a DOS that reads a binary file.
local session = require("session")
local drive = require("drive")
local serial_line = require("serial_line")

local firmware = { overruns = 0 }

local TRAP_SIO, TRAP_SEGMENT, TRAP_CLEARED = 0xd7f0, 0xd7f1, 0xd7f2
local TRAP_WAITING, TRAP_RECEIVED = 0xd7f3, 0xd7f4
local STATUS, RUNAD, INITAD = 0x30, 0x02e0, 0x02e2
local DDEVIC, DUNIT, DCOMND, DSTATS, DBUFLO, DBYTLO, DAUX1 = 0x300, 0x301, 0x302, 0x303, 0x304, 0x308, 0x30a
local COLDST, DRIVE_1, SENDING, TIMED_OUT, OVERRUN = 0x0244, 0x31, 0x80, 138, 142
local DOS_START, DOS_END, RAM_END = 0x0700, 0x2fff, 0xbfff
local BOOTING = 0xff -- the OS's value for COLDST. The game sets it to 1
local FRAMES_A_COMMAND = 6

local cpu, bus, tap
local file, file_at, dos

local function get(address, count)
  local bytes = {}
  for i = 1, count do bytes[i] = string.char(bus:read_u8(address + i - 1)) end
  return table.concat(bytes)
end

local function put(address, bytes)
  for i = 1, #bytes do bus:write_u8(address + i - 1, bytes:byte(i)) end
end

-- Booting takes no time, so that a test need not wait for it.
local function serve_bus()
  local booting = bus:read_u8(COLDST) == BOOTING
  local buffer, length = bus:read_u16(DBUFLO), bus:read_u16(DBYTLO)
  local status, reply = TIMED_OUT, nil
  if bus:read_u8(DDEVIC) + bus:read_u8(DUNIT) - 1 == DRIVE_1 and not (file and booting) then
    local sent = bus:read_u8(DSTATS) & SENDING ~= 0 and get(buffer, length) or ""
    status, reply = drive.command(string.char(bus:read_u8(DCOMND)), bus:read_u16(DAUX1), sent)
  end
  if reply then put(buffer, reply:sub(1, length)) end
  bus:write_u8(DSTATS, status)
  bus:write_u8(STATUS, booting and 0 or FRAMES_A_COMMAND)
end

local function await_bytes()
  if bus:read_u8(STATUS) ~= 0 and bus:read_u8(DCOMND) == ("R"):byte() then serial_line.listen(cpu) end
end

local function count_bytes()
  if serial_line.hang_up() then
    firmware.overruns = firmware.overruns + 1
    bus:write_u8(DSTATS, OVERRUN)
  end
end

-- The DOS is a pattern in low memory, which must last until the file has ended.
local function load_segments()
  bus:write_u8(STATUS, 0)
  if not file then return end
  if file_at == 1 then
    assert(file:find("^\xff\xff"), "the file is not an Atari binary")
    bus:write_u16(RUNAD, 0)
    dos = ("\2"):rep(DOS_END + 1 - DOS_START) -- an opcode that stops the processor
    dos, firmware.dos_name = (firmware.dos_name or "\2\2") .. dos:sub(3), nil
    put(DOS_START, dos)
    file_at = 3
  end
  bus:write_u16(INITAD, 0)
  while file_at <= #file and bus:read_u16(INITAD) == 0 do
    local first, last, at = string.unpack("<I2I2", file, file_at)
    file_at = at + last + 1 - first
    assert(first <= last and file_at <= #file + 1, "a segment of the file is cut short")
    put(first, file:sub(at, file_at - 1))
  end
  assert(get(DOS_START, #dos) == dos, "the file has overwritten the DOS that is loading it")
  bus:write_u8(STATUS, bus:read_u16(INITAD) == 0 and 0 or 1)
end

-- The real OS clears all RAM, but a menu or a DOS then leaves anything there: see firmware.litter.
local function clear_ram()
  for address = 0x0200, 0x03ff do bus:write_u8(address, 0) end
  bus:write_u8(STATUS, 1)
  if not firmware.litter then return end
  for address = 0x0080, 0x01f0 do bus:write_u8(address, firmware.litter()) end
  for address = 0x0400, RAM_END do bus:write_u8(address, firmware.litter()) end
end

local TRAPS = {
  [TRAP_SIO] = serve_bus, [TRAP_WAITING] = await_bytes, [TRAP_RECEIVED] = count_bytes,
  [TRAP_SEGMENT] = load_segments, [TRAP_CLEARED] = clear_ram,
}

-- `binary` is a file to load in place of booting the disk. If firmware.litter is set, it gives the
-- bytes that RAM holds after a cold start. firmware.dos_name is the first two bytes of the next DOS.
function firmware.connect(processor, binary)
  cpu, bus, file = processor, processor.spaces["program"], binary
  tap = bus:install_write_tap(TRAP_SIO, TRAP_RECEIVED, "firmware", function(address)
    if address == TRAP_CLEARED then file_at = 1 end
    local ok, problem = pcall(TRAPS[address])
    if not ok then session.interrupt(problem) end
  end)
end

function firmware.disconnect()
  serial_line.hang_up()
  if tap then tap:remove() end
  tap = nil
end

return firmware
