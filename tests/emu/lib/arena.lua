-- Reading the arena and the score from the screen. The floor's top left cell is (1, 1).
local C = require("constants")
local picture = require("picture")

local arena = {}

local HEADINGS = { [C.NORTH] = "up", [C.EAST] = "right", [C.SOUTH] = "down", [C.WEST] = "left" }
local COLOURS = { "ORANGE", "CYAN", "GREEN", "VIOLET" }

function arena:is_duel()
  return self.console:byte("rules", C.Rules_layout) == C.LAYOUT_DUEL
end

-- The screen's column and row for the border's corner, then the floor's width and height.
function arena:floor()
  local tile = self.adapter.tile
  local function extent(first, last, is_border)
    while first < last and not is_border(first) do first = first + 1 end
    while first < last and not is_border(last) do last = last - 1 end
    return first, last - first - 1
  end
  if self:is_duel() then return 0, -1, C.ARENA_DUEL, C.ARENA_DUEL end
  local left, width
  for _, y in ipairs { 2, self.console.ROWS // 2 } do -- a low arena does not reach the first
    left, width = extent(0, self.adapter.columns - 1, function(x) return tile(x, y) == picture.BORDER end)
    if width > 0 then break end
  end
  local top, height = extent(1, self.console.ROWS - 1, function(y) return tile(left, y) == picture.BORDER end)
  self:expect(width > 0 and height > 0, "there is no arena on the screen")
  return left, top, width, height
end

function arena:tile(x, y)
  if self.top + y < 0 then return picture.BORDER end -- a duel's, which may be the screen's own
  return self.adapter.tile(self.left + x, self.top + y)
end

local KINDS = {
  { picture.RIDERS, "text" }, { picture.BURNT, "wall" }, { picture.WRECK, "burnt" },
  { picture.BORDER, "wreck" }, { picture.OBSTACLE, "border" }, { picture.FLASH, "obstacle" },
  { picture.PIP_EMPTY, "explosion" }, { picture.PICKUP, "text" }, { picture.TARGET, "pickup" },
  { math.huge, "text" },
}

-- "floor", "wall", "head", "burnt", "wreck", "border", "obstacle", "explosion", "pickup" or "text";
-- then for a wall or a head its seat, and for a head its heading.
function arena:cell(x, y)
  local tile = self:tile(x, y)
  if tile == picture.FLOOR or tile == picture.LIT or tile == picture.WARNING then return "floor" end
  if tile >= picture.RIDERS and tile < picture.BURNT then
    local seat = (tile - picture.RIDERS) // picture.RIDER_TILES + 1
    local heading = HEADINGS[(tile - picture.RIDERS) % picture.RIDER_TILES - picture.WALL_SHAPES]
    return heading and "head" or "wall", seat, heading
  end
  for _, kind in ipairs(KINDS) do
    if tile < kind[1] then return kind[2] end
  end
end

function arena:expect_cell(x, y, kind)
  self:expect_equal(("the cell at %d, %d"):format(x, y), self:cell(x, y), kind)
end

-- How many cells of the floor are of a kind, and if a seat is given, that seat's.
function arena:count(kind, seat)
  local count = 0
  for y = 1, self.height do
    for x = 1, self.width do
      local found, owner = self:cell(x, y)
      if found == kind and owner == (seat or owner) then count = count + 1 end
    end
  end
  return count
end

-- { x, y, heading } of a seat's head, or nil if it has none.
function arena:rider(seat)
  local function head_at(x, y)
    local kind, owner, heading = self:cell(x, y)
    return kind == "head" and owner == seat and { x = x, y = y, heading = heading } or nil
  end
  local likeliest = head_at(self.console:byte("rider_x", seat - 1), self.console:byte("rider_y", seat - 1))
  if likeliest then return likeliest end
  for y = 1, self.height do
    for x = 1, self.width do
      local head = head_at(x, y)
      if head then return head end
    end
  end
  return nil
end

-- Where a seat has a level piece of wall, clear of its head's glow.
function arena:straight_wall(seat)
  local head = self:rider(seat)
  for y = 1, self.height do
    for x = 1, self.width do
      local is_level = self:tile(x, y) == picture.RIDERS + (seat - 1) * picture.RIDER_TILES + C.WALL_EW
      if is_level and math.abs(x - head.x) + math.abs(y - head.y) > 3 then return x, y end
    end
  end
  return error(self:colour(seat) .. " has no straight wall", 0)
end

-- The podium has no score bar, and stands its riders in another order.
function arena:scores()
  if self:sees("MATCHES WON") then
    local scores = {}
    for seat = 1, self.console:byte("rules", C.Rules_riders) do
      scores[seat] = self.console:byte("match_wins", seat - 1)
    end
    return scores
  end
  return (self:is_duel() and picture.duel_scores or picture.scores)(self.console)
end

function arena:expect_scores(...)
  self:expect_equal("the scores", table.concat(self:scores(), " "), table.concat({ ... }, " "))
end

function arena:colour(seat)
  return COLOURS[seat]
end

return arena
