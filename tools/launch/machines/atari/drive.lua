-- A stand-in disk drive, on a copy of the .atr. firmware.lua connects the computer to it.
local C = require("constants")
local session = require("session")

local drive = { path = session.work .. "/disk.atr", commands = 0, writes = 0 }

local HEADER, SECTOR = 16, 128
local TAILS_SECTOR, RECORDS_SECTOR, SHORT_SECTOR = 13, 15, 716 -- as in platform/atari/disk.inc
local PARTS_SECTOR, BUILD_AT = 369, 25
local DONE, TIMED_OUT, REFUSED, GARBLED, FAILED = 1, 138, 139, 143, 144
local WRITE_PROTECTED = 0x08
local BLANK = ("\0"):rep(SECTOR)

local disk, other_disk
local fault, bytes_until_cut

local function sector_of(image, number)
  local start = HEADER + (number - 1) * SECTOR
  return number >= 1 and start + SECTOR <= #image and image:sub(start + 1, start + SECTOR) or nil
end

local function with_sector(image, number, bytes)
  local start = HEADER + (number - 1) * SECTOR
  return image:sub(1, start) .. bytes .. image:sub(start + #bytes + 1)
end

local function store(number, bytes)
  disk = with_sector(disk, number, bytes)
  session.write_file(drive.path, disk)
end

-- A slot's sectors, each with the place in the slot where it starts. The later ones cover the first.
local function sectors_of(slot)
  if slot >= C.STORAGE_LONG_SLOTS then return { { SHORT_SECTOR + slot - C.STORAGE_LONG_SLOTS, 0 } } end
  local tail, first = TAILS_SECTOR + slot, RECORDS_SECTOR + 2 * slot
  return { { tail, C.STORAGE_SIZE - SECTOR }, { first, 0 }, { first + 1, 32 } }
end

-- Puts in the disk as it was built, with what was saved on the last one.
function drive.insert(image)
  local last = session.read_file(drive.path) or ""
  disk = assert(session.read_file(image), image .. " is missing")
  other_disk = with_sector(disk, 1, BLANK)
  for slot = 0, C.STORAGE_SLOTS - 1 do
    for _, sector in ipairs(sectors_of(slot)) do
      disk = with_sector(disk, sector[1], sector_of(last, sector[1]) or BLANK)
    end
  end
  session.write_file(drive.path, disk)
end

function drive.record(slot)
  local bytes = BLANK .. BLANK
  for _, sector in ipairs(sectors_of(slot)) do
    bytes = bytes:sub(1, sector[2]) .. sector_of(disk, sector[1]) .. bytes:sub(sector[2] + SECTOR + 1)
  end
  return bytes:find("[^\0]") and bytes:sub(1, C.STORAGE_SIZE) or nil
end

function drive.put_record(slot, bytes)
  local whole = (bytes or "") .. BLANK .. BLANK
  for _, sector in ipairs(sectors_of(slot)) do
    store(sector[1], whole:sub(sector[2] + 1, sector[2] + SECTOR))
  end
end

-- "protected", "absent" (the disk), "unplugged" (the drive), "swapped" (for another disk), "worn"
-- (its records and all after them), "altered" (in one bit of every 61st sector of the parts), "short"
-- (an image that ends before them), "another build", "noisy" (two commands in three are garbled),
-- "cut" (after so many bytes are written) or nil.
function drive.fault(kind, bytes)
  fault, bytes_until_cut = kind, bytes
end

function drive.is_cut()
  return fault == "cut" and bytes_until_cut < 0
end

local function flipped(bytes, offset)
  return bytes:sub(1, offset) .. string.char(bytes:byte(offset + 1) ~ 1) .. bytes:sub(offset + 2)
end

local function read(number)
  if fault == "absent" or fault == "worn" and number >= TAILS_SECTOR then return FAILED end
  local bytes = sector_of(fault == "swapped" and other_disk or disk, number)
  local is_of_part = number >= PARTS_SECTOR
  if fault == "short" and number >= PARTS_SECTOR then return REFUSED end
  if fault == "altered" and is_of_part and number % 61 == 0 then bytes = flipped(bytes, 0) end
  if fault == "another build" and number == 1 then bytes = flipped(bytes, BUILD_AT) end
  return bytes and DONE or REFUSED, bytes
end

local function write(number, bytes)
  if not sector_of(disk, number) or #bytes ~= SECTOR then return REFUSED end
  if fault == "absent" or fault == "protected" or fault == "worn" then return FAILED end
  drive.writes = drive.writes + 1
  if fault == "swapped" then return DONE end
  if fault == "cut" then
    bytes = bytes:sub(1, bytes_until_cut)
    bytes_until_cut = bytes_until_cut - SECTOR
  end
  store(number, bytes)
  return drive.is_cut() and TIMED_OUT or DONE
end

-- Returns SIO's status, and any bytes that the drive sends.
function drive.command(letter, number, bytes)
  drive.commands = drive.commands + 1
  if fault == "unplugged" or drive.is_cut() then return TIMED_OUT end
  if fault == "noisy" and drive.commands % 3 ~= 0 then return GARBLED end
  if letter == "R" then return read(number) end
  if letter == "W" or letter == "P" then return write(number, bytes) end
  if letter ~= "S" then return REFUSED end
  return DONE, string.char(fault == "protected" and WRITE_PROTECTED or 0, 0xff, 0xe0, 0)
end

return drive
