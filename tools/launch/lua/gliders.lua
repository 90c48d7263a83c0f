-- A head that glides is a sprite, and its cell is floor. To a script, it is in the cell that it is
-- bound for from the first frame that shows it on its way. So is the wall behind a boost.
local C = require("constants")
local session = require("session")

local gliders = {}

local function tiles_by_cell(console)
  local tiles = {}
  for glider = 0, C.GLIDERS - 1 do
    local tile = console:byte("glider_tile", glider)
    if console:byte("glider_glide", glider) ~= C.GLIDE_HIDDEN and tile < C.TILE_BURNT then
      tiles[console:byte("glider_y", glider) * 256 + console:byte("glider_x", glider)] = tile
    end
  end
  return tiles
end

-- Adds them to what the adapter's tile() gives.
function gliders.lay_over(console)
  if not console:look_up("glide_frames") then return end
  local adapter, video_tile = console.adapter, console.adapter.tile
  adapter.has.gliders = true
  local tap, before, planned_in, tiles, read_in = nil, {}, nil, {}, nil

  local function is_shown()
    if console:byte("glide_frames") == 0 then return false end
    if adapter.shows_glide then return adapter.shows_glide() end
    return console:byte("frame_count") ~= planned_in
  end

  -- From a hold until the next glide is shown, the screen has what the arrays had before the hold.
  local function watch()
    local frames = console:address("glide_frames")
    before = {}
    tap = console:watch("write", frames, frames, function(_, byte)
      if byte ~= 0 then
        planned_in = console:byte("frame_count")
      elseif console.cpu.state["CURPC"].value < console:address("video_hold_gliders") then
        before = {} -- gliders_hide, for a new screen
      elseif is_shown() then
        before = tiles_by_cell(console)
      end
    end)
  end

  local function look()
    if not console:is_watching(tap) then watch() end
    if is_shown() then return tiles_by_cell(console) end
    return before
  end

  -- The tile of the glider that is bound for a cell, or nil.
  function adapter.glider(x, y)
    if read_in ~= session.frame then tiles, read_in = look(), session.frame end
    return tiles[y * 256 + x]
  end

  function adapter.tile(x, y)
    return adapter.glider(x, y) or video_tile(x, y)
  end

  local look_again = adapter.look_again
  adapter.look_again = look_again and function()
    read_in = nil
    look_again()
  end
end

return gliders
