-- The serial line's deadline: the OS must take each byte from the drive before the next has come.
local serial_line = {}

local NMI_VECTOR, STACK, VCOUNT = 0xfffa, 0x0100, 0xd40b
local FIRST_VCOUNT, BLANK_VCOUNT = 12, 114 -- of the picture
local BYTE_CYCLES = 932
local OS_CYCLES = 70 -- from a byte's interrupt to its being taken
local SHARE_IN_PICTURE = 0.49 -- what a real ANTIC leaves the processor. MAME's leaves nearly all

local taps, is_late = {}, false

-- Times every interrupt from now on. The processor must be waiting, with its stack at rest.
function serial_line.listen(cpu)
  local bus, hertz = cpu.spaces["program"], emu.item(cpu.items["0/m_unscaled_clock"]):read(0)
  local last_pull = STACK + (cpu.state["SP"].value & 0xff)
  local deadline
  serial_line.hang_up()
  taps[1] = bus:install_read_tap(NMI_VECTOR, NMI_VECTOR, "interrupt", function()
    local line = bus:read_u8(VCOUNT)
    local share = line >= FIRST_VCOUNT and line < BLANK_VCOUNT and SHARE_IN_PICTURE or 1
    deadline = deadline or manager.machine.time:as_ticks(hertz) + BYTE_CYCLES * share - OS_CYCLES
  end)
  taps[2] = bus:install_read_tap(last_pull, last_pull, "return", function()
    is_late = is_late or deadline and manager.machine.time:as_ticks(hertz) > deadline
    deadline = nil
  end)
end

-- Returns whether a byte was lost.
function serial_line.hang_up()
  local was_late = is_late
  for _, tap in ipairs(taps) do tap:remove() end
  taps, is_late = {}, false
  return was_late
end

return serial_line
