-- With ROMS=, a sector that a program gives the OS to write reaches the kept disk. The stand-in OS
-- cannot boot from MAME's drive, so the program comes in by the frame interrupt.
local session = require("session")

local SECTOR, BUFFER, DCB, NMI_VECTOR, NMI_ENABLE = 15, 0x0600, 0x0300, 0xfffa, 0xd40e
local PROGRAM, JSR, JMP = 0x0680, 0x20, 0x4c
local ENTRY = tonumber(os.getenv("OS_ENTRY"))

return function(console)
  local bus = console.cpu.spaces["program"]
  local function put(address, bytes)
    for at = 1, #bytes do bus:write_u8(address + at - 1, bytes:byte(at)) end
  end
  for _, image in pairs(manager.machine.images) do
    if image.brief_instance_name == "flop1" then session.say("drive 1 has %s", image.filename) end
  end
  local disk = session.read_file(session.work .. "/disk.atr")
  session.say("found %s", disk:match("^SAVED", 16 + (SECTOR - 1) * 128 + 1) or "nothing")

  console:watch("read", NMI_VECTOR, NMI_VECTOR, function()
    bus:write_u8(NMI_ENABLE, 0)
    put(BUFFER, string.pack("c128", "SAVED"))
    put(DCB, string.pack("<BBc1BI2I2I2I2", 0x31, 1, "W", 0x80, BUFFER, 7, 128, SECTOR))
    put(PROGRAM, string.pack("<BI2BI2", JSR, ENTRY, JMP, PROGRAM + 3))
  end)
  console:substitute(ENTRY, "\x60") -- an RTS, or the stand-in's DSKINV would go on to SIOV
  console:substitute(NMI_VECTOR, string.pack("<I2", PROGRAM))
  bus:write_u8(NMI_ENABLE, 0x40)
  session.wait(5)
end
