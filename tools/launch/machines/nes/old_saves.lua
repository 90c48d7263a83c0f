-- Version 1.0 left battery RAM to MAME, which keeps a file for each region. This makes one set of
-- records out of them, in 1.0's format (docs/records.md), and leaves the files as they are.
local session = require("session")
local lfs = require("lfs")

local SYSTEMS = { "nes", "nespal", "dendy" }
local SIGNATURE, BLOCK, SLOT = "LIGHTWAL", 160, 168
local SEQUENCE, RUNS, ROUNDS, AFTER_ROUNDS = 4, 23, 53, 119 -- places in a block, from 1
local RUN, MOST_ROUNDS = 6, 9999

local function sealed(body)
  local crc = 0xffff
  for at = 1, #body do
    crc = crc ~ body:byte(at) << 8
    for _ = 1, 8 do crc = (crc << 1 ~ (crc & 0x8000 ~= 0 and 0x1021 or 0)) & 0xffff end
  end
  return body .. string.pack("<I2", crc)
end

-- The copy that the game would load from two slots, or nil.
local function newest_block(slots)
  local newest
  for at = 1, #slots, SLOT do
    local block = slots:sub(at, at + BLOCK - 1)
    local is_whole = block:find("^LW\1") and block == sealed(block:sub(1, -3))
    if is_whole and (not newest or block:byte(SEQUENCE) - newest:byte(SEQUENCE) & 0x80 == 0) then
      newest = block
    end
  end
  return newest
end

local function best_runs(first, second)
  local function score(runs) return (string.unpack("<I2", runs)) end
  local best = ""
  for _ = RUNS, ROUNDS - 1, RUN do
    if score(first) >= score(second) then
      best, first = best .. first:sub(1, RUN), first:sub(RUN + 1)
    else
      best, second = best .. second:sub(1, RUN), second:sub(RUN + 1)
    end
  end
  return best
end

-- The settings of `later`, the best runs of both, and their rounds added up.
local function merged(earlier, later)
  local body = later:sub(1, RUNS - 1) .. best_runs(earlier:sub(RUNS), later:sub(RUNS))
  for at = ROUNDS, AFTER_ROUNDS - 1, 2 do
    local rounds = string.unpack("<I2", earlier, at) + string.unpack("<I2", later, at)
    body = body .. string.pack("<I2", math.min(rounds, MOST_ROUNDS))
  end
  return sealed(body .. later:sub(AFTER_ROUNDS, -3))
end

-- Gives the two slots that end the battery RAM, or nil.
return function()
  local sets, records = {}, nil
  for _, system in ipairs(SYSTEMS) do
    local path = ("%s/nvram/%s/lightwall.nv"):format(session.work, system)
    local block = newest_block((session.read_file(path) or ""):sub(-2 * SLOT))
    if block then sets[#sets + 1] = { block = block, played = lfs.attributes(path, "modification") } end
  end
  table.sort(sets, function(a, b) return a.played < b.played end)
  for _, set in ipairs(sets) do records = records and merged(records, set.block) or set.block end
  return records and (records .. SIGNATURE):rep(2)
end
