-- Serves the KERNAL's disk calls from drive.lua. It watches the processor fetch an entry of the jump
-- table, so it needs no byte of the computer's RAM and outlasts anything that a program does to it.
local drive = require("commodore.drive")

local kernal = {}

local END_OF_FILE, TIMED_OUT, NOT_PRESENT = 0x40, 0x02, 0x80
local ERROR_FILE_OPEN, ERROR_NOT_FOUND, ERROR_NO_DEVICE = 2, 4, 5
local FIRST_DRIVE, RTS, JMP, CARRY, INTERRUPT_MASK = 8, 0x60, 0x4c, 0x01, 0x04
local SECONDS_A_BYTE_WRITTEN = 0.001 -- so that a save lasts some frames

local bus, registers, taps
local computer, at         -- what connect() was told, and its variables
local files, input, output -- logical files, and the two that are selected
local addressed            -- by LISTEN or TALK
local busy_until

local function flag(bits)
  bus:write_u8(at.status, bus:read_u8(at.status) | bits)
end

local function file_name()
  local name, start = {}, bus:read_u16(at.name)
  for i = 1, bus:read_u8(at.name_length) do name[i] = string.char(computer.peek(start + i - 1)) end
  return table.concat(name)
end

-- Clears the status. Returns the KERNAL's error, if the device is not there.
local function call(device)
  bus:write_u8(at.status, drive.answers(device) and 0 or NOT_PRESENT)
  return not drive.answers(device) and ERROR_NO_DEVICE or nil
end

local function receive(from)
  local byte, last
  if drive.answers(from.device) then byte, last = drive.read(from.channel) end
  flag(not byte and END_OF_FILE | TIMED_OUT or last and END_OF_FILE or 0)
  registers.A.value = byte or 13
end

local function send(to)
  if not drive.answers(to.device) then return flag(NOT_PRESENT) end
  busy_until = emu.time() + SECONDS_A_BYTE_WRITTEN
  return drive.write(to.channel, registers.A.value)
end

local function load()
  local problem = call(bus:read_u8(at.device))
  if problem then return problem end
  drive.open(0, file_name())
  local low, high = drive.read(0), drive.read(0)
  if not high then return ERROR_NOT_FOUND end
  local address = high << 8 | low
  if bus:read_u8(at.secondary) == 0 then address = registers.Y.value << 8 | registers.X.value end
  for byte in function() return drive.read(0) end do
    bus:write_u8(address, byte)
    address = address + 1 & 0xffff
  end
  drive.close(0)
  flag(END_OF_FILE)
  bus:write_u16(at.load_end, address)
  registers.X.value, registers.Y.value = address & 0xff, address >> 8
  return nil
end

-- As in Commodore's KERNAL, a file with no name opens without a word to the drive, and a file that
-- fails to open must still be closed.
local function open()
  local number, name = bus:read_u8(at.file), file_name()
  if files[number] then return ERROR_FILE_OPEN end
  local file = { device = bus:read_u8(at.device), channel = bus:read_u8(at.secondary) & 15 }
  files[number] = file
  if name == "" then return nil end
  local problem = call(file.device)
  if not problem then drive.open(file.channel, name) end
  return problem
end

local function close()
  local file = files[registers.A.value]
  files[registers.A.value] = nil
  if drive.answers(file.device) then drive.close(file.channel) end
end

local function select_file()
  local file = files[registers.X.value]
  local problem = call(file.device)
  return not problem and file or nil, problem
end

local function clear_channels()
  if output and drive.answers(output.device) then drive.unlisten() end
  input, output = nil, nil
end

local function address_device()
  addressed = { device = registers.A.value }
  if not drive.answers(addressed.device) then flag(NOT_PRESENT) end
end

local function address_channel()
  local action = registers.A.value & 0xf0
  addressed.channel = registers.A.value & 15
  addressed.name = action == 0xf0 and "" or nil
  if action == 0xe0 and drive.answers(addressed.device) then drive.close(addressed.channel) end
end

local function send_on_bus()
  if addressed.name then
    addressed.name = addressed.name .. string.char(registers.A.value)
  else
    send(addressed)
  end
end

local function release_bus()
  if drive.answers(addressed.device) then
    if addressed.name then drive.open(addressed.channel, addressed.name) else drive.unlisten() end
  end
  addressed = nil
end

local function names_a_drive() return bus:read_u8(at.device) >= FIRST_DRIVE end
local function addresses_a_drive() return registers.A.value >= FIRST_DRIVE end
local function file_in_x() return files[registers.X.value] end
local function on_bus() return addressed end
local function reading() return input end

-- Each entry: whether the call is for a drive, and what it does, which returns any error.
local CALLS = {
  [0xff93] = { on_bus, address_channel },                     -- SECOND
  [0xff96] = { on_bus, address_channel },                     -- TKSA
  [0xffa5] = { on_bus, function() receive(addressed) end },   -- ACPTR
  [0xffa8] = { on_bus, send_on_bus },                         -- CIOUT
  [0xffab] = { on_bus, release_bus },                         -- UNTLK
  [0xffae] = { on_bus, release_bus },                         -- UNLSN
  [0xffb1] = { addresses_a_drive, address_device },           -- LISTEN
  [0xffb4] = { addresses_a_drive, address_device },           -- TALK
  [0xffc0] = { names_a_drive, open },
  [0xffc3] = { function() return files[registers.A.value] end, close },
  [0xffc6] = { file_in_x, function() local problem; input, problem = select_file(); return problem end },
  [0xffc9] = { file_in_x, function() local problem; output, problem = select_file(); return problem end },
  [0xffcc] = { function() return input or output end, clear_channels },
  [0xffcf] = { reading, function() receive(input) end },      -- CHRIN
  [0xffd2] = { function() return output end, function() send(output) end }, -- CHROUT
  [0xffd5] = { names_a_drive, load },
  [0xffe4] = { reading, function() receive(input) end },      -- GETIN
}

-- CLALL forgets every file without a word to the drive, and is left to the ROM.
CALLS[0xffe7] = { function() files = {} end }

-- The serial routines of Commodore's KERNAL end by enabling interrupts, so these do too.
local function finish(problem)
  if problem then registers.A.value = problem end
  registers.P.value = registers.P.value & ~(CARRY | INTERRUPT_MASK) | (problem and CARRY or 0)
end

-- The entry reads as RTS, or while the drive is busy as a jump to itself. The work waits for RTS's
-- idle read of the next byte, because an interrupt can discard an opcode that has been fetched.
local function intercept(entry, is_ours, action)
  local opcode
  return bus:install_read_tap(entry, entry + 2, "drive", function(address)
    if address == entry then
      opcode = computer.is_in() and is_ours() and (emu.time() < busy_until and JMP or RTS) or nil
      return opcode
    end
    if opcode == JMP then return entry >> 8 * (address - entry - 1) & 0xff end
    if opcode == RTS then
      opcode = nil
      finish(action())
    end
    return nil
  end)
end

function kernal.reset()
  files, input, output, addressed, busy_until = {}, nil, nil, nil, 0
  drive.reset()
end

-- `description` has the addresses of the KERNAL's `variables`, is_in() for whether the ROM is banked in,
-- and peek(address) for the RAM.
function kernal.connect(cpu, description)
  computer, at = description, description.variables
  bus, registers, taps = cpu.spaces["program"], cpu.state, {}
  for entry, how in pairs(CALLS) do taps[entry] = intercept(entry, how[1], how[2]) end
  kernal.reset()
end

function kernal.disconnect()
  for _, tap in pairs(taps or {}) do tap:remove() end
  taps = nil
end

return kernal
