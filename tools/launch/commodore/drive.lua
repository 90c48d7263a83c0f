-- A stand-in disk drive: the channels and commands of Commodore's DOS, on a copy of the .d64.
-- Like an SD2IEC, it runs no drive code. kernal.lua connects the computer to it.
local session = require("session")
local Disk = require("commodore.d64")

local drive = { device = 8, path = session.work .. "/disk.d64" }

local COMMAND_CHANNEL = 15
local MESSAGES = {
  [0] = " OK", [1] = " FILES SCRATCHED", [26] = "WRITE PROTECT ON", [31] = "SYNTAX ERROR",
  [33] = "SYNTAX ERROR", [60] = "WRITE FILE OPEN", [61] = "FILE NOT OPEN", [62] = "FILE NOT FOUND",
  [63] = "FILE EXISTS", [64] = "FILE TYPE MISMATCH", [67] = "ILLEGAL TRACK OR SECTOR", [72] = "DISK FULL",
  [73] = "STAND-IN DRIVE", [74] = "DRIVE NOT READY",
}

local disk, written, channels, command, reply
local fault, until_cut

local function report(code, count)
  reply = { contents = ("%02d,%s,%02d,00\r"):format(code, MESSAGES[code], count or 0), at = 1 }
end

local function write_back()
  if fault == "cut write" then until_cut = until_cut - 1 end
  if drive.is_cut() then return end
  written = disk.bytes
  session.write_file(drive.path, written)
end

-- Puts in the disk as it was built, with the sequential files, the records, of the last one.
local function insert(image)
  local last = session.read_file(drive.path)
  disk = Disk.new(assert(session.read_file(image), image .. " is missing"))
  local readable, problem = pcall(function()
    local old = last and Disk.new(last)
    for _, entry in ipairs(old and old:entries() or {}) do
      if entry.kind == "S" and entry.closed then disk:put(entry.name, old:read(entry)) end
    end
  end)
  if not readable then
    session.write_file(drive.path .. ".damaged", last)
    session.say("lightwall: %s; it is kept as %s.damaged", problem, drive.path)
  end
  write_back()
end

-- At each power-on. With Commodore's own ROMs, MAME's 1541 takes the disk.
function drive.connect(image)
  drive.device = 8
  if session.power_ons == 1 then insert(image) end
  for _, device in pairs(session.own_roms and manager.machine.images or {}) do
    if device.brief_instance_name == "flop" then device:load(drive.path) end
  end
end

function drive.reset()
  disk, channels, command = Disk.new(written), {}, ""
  report(73)
end

function drive.file(name)
  local entry = disk:find(name)
  return entry and entry.closed and disk:read(entry) or nil
end

function drive.blocks_free()
  return #disk:free_blocks()
end

function drive.put_file(name, contents, kind)
  disk:put(name, contents, kind)
  write_back()
end

-- ---- Faults ----

-- "protected", "full", "absent" (the disk), "unplugged" (the drive), or nil. With a count, the power
-- fails after so many bytes of a file for "cut", or so many changes to the disk for "cut write".
function drive.fault(kind, count)
  fault, until_cut = kind, count
end

function drive.is_cut()
  return (fault == "cut" or fault == "cut write") and until_cut < 0
end

function drive.answers(device)
  return device == drive.device and fault ~= "unplugged" and not drive.is_cut()
end

-- ---- The game's slots, as an adapter's `storage` ----

local function file_of(slot)
  return "RECORDS " .. string.char(("A"):byte() + slot)
end

drive.storage = {
  read = function(slot) return drive.file(file_of(slot)) end,
  write = function(slot, bytes)
    for mark in ("-+"):gmatch(".") do drive.put_file((file_of(slot):gsub(" ", mark)), nil) end
    drive.put_file(file_of(slot), bytes)
  end,
  fault = drive.fault,
  is_cut = drive.is_cut,
}

-- ---- Commands ----

local function scratch(names)
  if fault == "absent" then return report(74) end
  local count = 0
  for name in names:gmatch("[^,]+") do
    for entry in function() return disk:find(name) end do
      if fault == "protected" then return report(26) end
      disk:scratch(entry)
      count = count + 1
    end
  end
  write_back()
  return report(1, count)
end

local function validate()
  if fault == "absent" or fault == "protected" then return report(fault == "absent" and 74 or 26) end
  disk:validate()
  write_back()
  return report(0)
end

local function rename(new, old)
  if fault == "absent" then return 74 end
  if not disk:find(old) then return 62 end
  if disk:find(new) then return 63 end
  if fault == "protected" then return 26 end
  disk:rename(disk:find(old), new)
  write_back()
  return 0
end

local function execute(text)
  if text:find("^U[IJ9:]") then
    drive.reset()
  elseif text:find("^S[^:]*:") then
    scratch(text:match(":([^\r]*)"))
  elseif text:find("^R0:.+=0:.") then
    report(rename(text:match("^R0:(.+)=0:([^\r]+)")))
  elseif text:find("^V") then
    validate()
  elseif text:find("^I") then
    report(fault == "absent" and 74 or 0)
  else
    report(31)
  end
end

-- ---- Channels ----

local function open_to_read(channel, name, kind)
  local entry = disk:find(name)
  if not entry then return 62 end
  if not entry.closed then return 60 end
  if kind and kind ~= entry.kind then return 64 end
  channels[channel] = { contents = disk:read(entry), at = 1 }
  return 0
end

-- Save-and-replace is refused, for it can corrupt a real 1541's disk.
local function open_to_write(channel, name, kind, replace)
  if replace or name:find("[*?]") then return 33 end
  if fault == "protected" then return 26 end
  if disk:find(name) then return 63 end
  if fault == "full" or drive.blocks_free() == 0 then return 67 end -- as a 1541 does
  local entry = disk:create(name, kind)
  if not entry then return 72 end
  local track = disk:free_blocks()[1].track
  channels[channel] = { entry = entry, contents = "", track = track, release = disk:reserve(track) }
  write_back()
  return 0
end

function drive.open(channel, text)
  if channel == COMMAND_CHANNEL then return text ~= "" and execute(text) end
  local name, flags = text:gsub("^@?%d?:", ""):match("^([^,]*)(.*)")
  local kind = flags:match(",([SPU])")
  channels[channel] = nil
  if fault == "absent" then return report(74) end
  if channel == 1 or flags:find(",W") then
    return report(open_to_write(channel, name, kind or channel == 1 and "P" or "S", text:find("^@")))
  end
  return report(open_to_read(channel, name, kind))
end

-- The next byte and whether it is the last, or nil if the channel has nothing to give.
function drive.read(channel)
  local source = channel == COMMAND_CHANNEL and reply or channels[channel]
  if not (source and source.at and source.at <= #source.contents) then return nil end
  local byte, last = source.contents:byte(source.at), source.at == #source.contents
  source.at = source.at + 1
  if last and source == reply then report(0) end
  return byte, last
end

function drive.write(channel, byte)
  local file = channels[channel]
  if channel == COMMAND_CHANNEL then
    command = command .. string.char(byte)
  elseif file and file.entry then
    file.contents = file.contents .. string.char(byte)
    if fault == "cut" then until_cut = until_cut - 1 end
  end
end

-- The computer has stopped sending.
function drive.unlisten()
  local text = command
  command = ""
  if text ~= "" then execute(text) end
end

-- Closing the command channel closes every file.
function drive.close(channel)
  for number, file in pairs(channels) do
    if number == channel or channel == COMMAND_CHANNEL then
      channels[number] = nil
      if file.entry then
        file.release()
        if not disk:fill(file.entry, file.contents) then report(72) end
        local release = disk:reserve(file.track) -- the directory is written before the map
        write_back()
        release()
        write_back()
      end
    end
  end
end

return drive
