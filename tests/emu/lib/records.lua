-- The saved records, as docs/records.md lays them out.
local C = require("constants")

local records = {}

local function crc16(bytes)
  local crc = 0xffff
  for i = 1, #bytes do
    crc = crc ~ bytes:byte(i) << 8
    for _ = 1, 8 do crc = (crc << 1 ~ (crc & 0x8000 ~= 0 and 0x1021 or 0)) & 0xffff end
  end
  return crc
end

-- A block with one byte changed, counting from 0, and its checksums made right again.
function records:resealed(block, offset, byte)
  local changed = block:sub(1, offset) .. string.char(byte) .. block:sub(offset + 2)
  local head, tail = changed:sub(1, C.Records_head_checksum), changed:sub(C.Records_setting + 1, -3)
  local signed_head = head .. string.pack("<I2", crc16(head))
  return tail == "" and signed_head or signed_head .. tail .. string.pack("<I2", crc16(head .. tail))
end

-- From the lobby: changes the speed, which is saved on the way back.
function records:save_speed(speed)
  self:choose("OPTIONS")
  self:set("SPEED", speed)
  self:choose("BACK")
end

-- From the title to the lobby.
function records:saved_speed()
  self:open_lobby()
  self:choose("OPTIONS")
  local speed = self:value_of("SPEED")
  self:choose("BACK")
  return speed
end

return records
