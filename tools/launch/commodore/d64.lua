-- A 35-track 1541 disk image: its directory, files and block map.
local Disk = {}
Disk.__index = Disk

local TRACKS, DIRECTORY_TRACK, BLOCK, PAYLOAD, ENTRY, NAME_LENGTH = 35, 18, 256, 254, 32, 16
local CLOSED, PADDING = 0x80, "\xa0"
local KINDS = { "S", "P", "U", S = 1, P = 2, U = 3 }

local function sectors_on(track)
  return track <= 17 and 21 or track <= 24 and 19 or track <= 30 and 18 or 17
end

local track_start, BLOCKS = {}, 0
for track = 1, TRACKS do
  track_start[track] = BLOCKS
  BLOCKS = BLOCKS + sectors_on(track)
end

local function offset_of(track, sector)
  if not track_start[track] or sector >= sectors_on(track) then
    error(("the disk links to track %d, sector %d, which it lacks"):format(track, sector), 0)
  end
  return (track_start[track] + sector) * BLOCK
end

local MAP = offset_of(DIRECTORY_TRACK, 0)

function Disk.new(bytes)
  if #bytes ~= BLOCKS * BLOCK then error("the disk image is not a 35-track .d64", 0) end
  return setmetatable({ bytes = bytes }, Disk)
end

function Disk:patch(offset, bytes)
  self.bytes = self.bytes:sub(1, offset) .. bytes .. self.bytes:sub(offset + #bytes + 1)
end

-- The blocks of the chain that starts at a track and sector.
function Disk:chain(track, sector)
  local blocks = {}
  while track ~= 0 do
    if #blocks == BLOCKS then error("the disk has a chain of blocks with no end", 0) end
    local offset = offset_of(track, sector)
    blocks[#blocks + 1] = { track = track, sector = sector, offset = offset }
    track, sector = self.bytes:byte(offset + 1, offset + 2)
  end
  return blocks
end

-- ---- The block map ----

function Disk:free_on(track)
  return string.unpack("<BI3", self.bytes, MAP + 4 * track + 1)
end

function Disk:mark(track, sector, free)
  local count, bits = self:free_on(track)
  if (bits >> sector & 1 == 1) ~= free then
    self:patch(MAP + 4 * track, string.pack("<BI3", count + (free and 1 or -1), bits ~ 1 << sector))
  end
end

function Disk:free_blocks()
  local blocks = {}
  for track = 1, TRACKS do
    local _, bits = self:free_on(track)
    for sector = 0, sectors_on(track) - 1 do
      if track ~= DIRECTORY_TRACK and bits >> sector & 1 == 1 then
        blocks[#blocks + 1] = { track = track, sector = sector }
      end
    end
  end
  return blocks
end

-- A 1541 shows a whole track as taken while it writes a file there. Returns what undoes that.
function Disk:reserve(track)
  local offset = MAP + 4 * track
  local kept = self.bytes:sub(offset + 1, offset + 4)
  self:patch(offset, "\0\0\0\0")
  return function() self:patch(offset, kept) end
end

-- ---- The directory ----

-- Every slot of the directory. An unused one has no `kind`.
function Disk:entries()
  local entries = {}
  for _, block in ipairs(self:chain(DIRECTORY_TRACK, 1)) do
    for offset = block.offset + 2, block.offset + BLOCK - 1, ENTRY do
      local flags, track, sector, name = string.unpack("BBBc16", self.bytes, offset + 1)
      entries[#entries + 1] = {
        offset = offset, track = track, sector = sector, name = name:match("^[^\xa0]*"),
        kind = flags ~= 0 and (KINDS[flags & 7] or "D") or nil, closed = flags & CLOSED ~= 0,
      }
    end
  end
  return entries
end

-- The first file whose name matches, with the DOS's wildcards ? and *.
function Disk:find(name)
  local pattern = name:sub(1, NAME_LENGTH):gsub("[^%w?*]", "%%%0"):gsub("%?", "."):gsub("%*.*", ".*")
  for _, entry in ipairs(self:entries()) do
    if entry.kind and entry.kind ~= "D" and entry.name:find("^" .. pattern .. "$") then
      return entry
    end
  end
  return nil
end

function Disk:spare_entry()
  for _, entry in ipairs(self:entries()) do
    if not entry.kind then return entry end
  end
  local blocks, _, bits = self:chain(DIRECTORY_TRACK, 1), self:free_on(DIRECTORY_TRACK)
  for sector = 2, sectors_on(DIRECTORY_TRACK) - 1 do
    if bits >> sector & 1 == 1 then
      self:mark(DIRECTORY_TRACK, sector, false)
      self:patch(offset_of(DIRECTORY_TRACK, sector), string.pack("c256", "\0\xff"))
      self:patch(blocks[#blocks].offset, string.char(DIRECTORY_TRACK, sector))
      return self:spare_entry()
    end
  end
  return nil
end

-- ---- Files ----

function Disk:read(entry)
  local parts = {}
  for i, block in ipairs(self:chain(entry.track, entry.sector)) do
    local next_track, last = self.bytes:byte(block.offset + 1, block.offset + 2)
    parts[i] = self.bytes:sub(block.offset + 3, block.offset + (next_track == 0 and last + 1 or BLOCK))
  end
  return table.concat(parts)
end

function Disk:rename(entry, name)
  self:patch(entry.offset + 3, (name .. PADDING:rep(NAME_LENGTH)):sub(1, NAME_LENGTH))
end

-- Enters a file that is still open, as a 1541 does. Returns nil if the disk is full.
function Disk:create(name, kind)
  local entry = #self:free_blocks() > 0 and self:spare_entry()
  if not entry then return nil end
  self:patch(entry.offset, string.pack("c30", string.char(KINDS[kind])))
  self:rename(entry, name)
  entry.kind = kind
  return entry
end

-- Writes a created file's contents and closes it. Returns false if they do not fit.
function Disk:fill(entry, contents)
  local free, needed = self:free_blocks(), math.max(1, (#contents + PAYLOAD - 1) // PAYLOAD)
  if needed > #free then return false end
  for i = 1, needed do
    local part, block = contents:sub((i - 1) * PAYLOAD + 1, i * PAYLOAD), free[i]
    local link = i < needed and free[i + 1] or { track = 0, sector = #part + 1 }
    self:mark(block.track, block.sector, false)
    self:patch(offset_of(block.track, block.sector), string.pack("BBc254", link.track, link.sector, part))
  end
  self:patch(entry.offset, string.char(KINDS[entry.kind] | CLOSED, free[1].track, free[1].sector))
  self:patch(entry.offset + 28, string.pack("<I2", needed))
  return true
end

function Disk:scratch(entry)
  if entry.closed then
    for _, block in ipairs(self:chain(entry.track, entry.sector)) do
      self:mark(block.track, block.sector, true)
    end
  end
  self:patch(entry.offset, "\0")
end

-- Removes the files that were never closed, and frees every block that no file has.
function Disk:validate()
  for track = 1, TRACKS do
    local all_free = string.pack("<BI3", sectors_on(track), (1 << sectors_on(track)) - 1)
    if track ~= DIRECTORY_TRACK then self:patch(MAP + 4 * track, all_free) end
  end
  for _, entry in ipairs(self:entries()) do
    if entry.kind and not entry.closed then self:scratch(entry) end
    for _, block in ipairs(entry.closed and self:chain(entry.track, entry.sector) or {}) do
      self:mark(block.track, block.sector, false)
    end
  end
end

-- Replaces a file, which is sequential unless `kind` is given, or with no contents removes it.
function Disk:put(name, contents, kind)
  local old = self:find(name)
  if old then self:scratch(old) end
  if contents then
    local entry = self:create(name, kind or "S")
    assert(entry and self:fill(entry, contents), "the disk is full")
  end
end

return Disk
