-- Finding the way through the menus, by reading them.
local C = require("constants")

local menus = {}

local COLOURS = { "ORANGE", "CYAN", "GREEN", "VIOLET" }
local IS_COLOUR = { ORANGE = true, CYAN = true, GREEN = true, VIOLET = true }
local MOST_ITEMS, MOST_VALUES = 20, 100

-- The words of start{}, and their rows. MODE is first because it decides which others there are.
local LOBBY = { { "mode", "MODE" }, { "rival", "RIVAL" }, { "arena", "ARENA" }, { "sides", "SIDES" } }
local OPTIONS = {
  { "speed", "SPEED" }, { "scoring", "SCORING" }, { "points", "POINTS TO WIN" },
  { "wins", "ROUNDS TO WIN" }, { "trail", "CRASHED TRAIL" },
  { "blast", "CRASH BLAST" }, { "floor", "FLOOR" }, { "panel", "BRAIN PANEL" },
  { "sound", "SOUND" }, { "music", "MUSIC" }, { "call", "CALL ROUNDS" }, { "starts", "STARTS" },
}

local RIGHT_HAND = 22 -- the lobby's actions are from this column on

-- The row and column of a label, the words that follow it, and whether the cursor is there. A
-- label that starts its row comes before any other. A narrow card has its value in the next row.
local function find_item(game, label)
  local console, word = game.console, label:gsub("%p", "%%%0")
  for _, before in ipairs { "^[ ~<>]*", "[ ~<>][ ~<>]" } do
    for y = 2, console.ROWS - 2 do
      local row = console:row(y) .. "  "
      local x, rest = row:match(before .. "()" .. word .. "([ ~<].*)")
      if x then
        if IS_COLOUR[label] and not rest:find("^ *[<%u]") then
          rest = console:row(y + 1):gsub("^[ ~]*", "") .. "  "
        end
        local value = rest:match("^ *<? *(.-) ?[ ~>][ ~>]") or ""
        return y, x - 1, value, rest:find("^ *<") ~= nil
      end
    end
  end
  return error(("the menu has no '%s'"):format(label), 0)
end

-- How far down a menu's order a place is. The lobby's right hand follows its cards.
local function depth(y, x)
  return x >= RIGHT_HAND and 22 + y / 4 or y
end

local function cursor_depth(game)
  for y = 0, game.console.ROWS - 1 do
    local x = game.console:row(y):find("[<>].*[<>]")
    if x then return depth(y, x - 1) end
  end
  return error("no menu has a cursor", 0)
end

function menus:move_to(label)
  local distance = depth(find_item(self, label)) - cursor_depth(self)
  local wraps = math.abs(distance) > self.console.ROWS // 2
  for _ = 1, MOST_ITEMS do
    if select(4, find_item(self, label)) then return end
    self:push(self.pad, (distance > 0) ~= wraps and "down" or "up")
  end
  error(("the cursor never stops at '%s'"):format(label), 0)
end

function menus:choose(label)
  self:move_to(label)
  self:push(self.pad, "fire")
end

function menus:value_of(label)
  return (select(3, find_item(self, label)))
end

function menus:set(label, value)
  local wanted = tostring(value):upper()
  for _ = 1, MOST_VALUES do
    local shown = self:value_of(label)
    if shown == wanted then return end
    self:move_to(label)
    local rise = tonumber(shown) and (tonumber(wanted) - tonumber(shown)) % (MOST_VALUES - 1)
    self:push(self.pad, rise and rise > MOST_VALUES // 2 and "left" or "right")
  end
  error(("%s has no value '%s'"):format(label, wanted), 0)
end

-- From the title.
function menus:open_lobby(pad)
  self.pad = pad or self.pad
  self:settle()
  self:push(self.pad, "fire")
  self:expect_text("GET READY")
end

local function set_all(game, rows, plan)
  for _, row in ipairs(rows) do
    if plan[row[1]] then game:set(row[2], plan[row[1]]) end
  end
end

local function check_words(plan)
  local known = { humans = true, pads = true, computers = true }
  for _, rows in ipairs { LOBBY, OPTIONS } do
    for _, row in ipairs(rows) do known[row[1]] = true end
  end
  for word in pairs(plan) do
    if not known[word] then error(("there is no setting '%s'"):format(word), 0) end
  end
end

local function seat_computers(game, computers)
  local seat = #game.pads
  if type(computers) == "number" then
    computers = { table.unpack({ "hunter", "hunter", "hunter", "hunter" }, 1, computers) }
  end
  for _, level in ipairs(computers or {}) do
    seat = seat + 1
    game:set(COLOURS[seat] or error("there are only four seats", 0), level)
  end
end

-- From the title to a lobby that is set up as `plan` says.
function menus:arrange(plan)
  check_words(plan)
  self.pads = plan.pads or { table.unpack({ 1, 2, 3, 4 }, 1, plan.humans or 1) }
  self:open_lobby(self.pads[1])
  -- A scenario gets 1.0's rules unless it asks for others. The menus would take seconds over it.
  if not plan.call then self.console:poke("records", C.Records_setting + C.SETTING_CALL, 0) end
  if not plan.starts then self.console:poke("records", C.Records_setting + C.SETTING_STARTS, 0) end
  for seat = 2, #self.pads do self:push(self.pads[seat], "fire") end
  set_all(self, LOBBY, plan)
  seat_computers(self, plan.computers)
  for _, row in ipairs(OPTIONS) do
    -- A narrow machine has no other floor to choose.
    if plan[row[1]] and not (row[1] == "floor" and self.adapter.columns < 40) then
      if self:sees("GET READY") then self:choose("OPTIONS") end
      self:set(row[2], plan[row[1]])
    end
  end
  if not self:sees("GET READY") then self:choose("BACK") end
end

-- From the title to the first move of a match.
function menus:start(plan)
  self:arrange(plan or {})
  self:choose("START")
  self:await_round()
end

return menus
