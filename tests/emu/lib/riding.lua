-- Riding, a tick at a time.
local C = require("constants")

local riding = {}

local STEPS = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }
local OPPOSITE = { up = "down", down = "up", left = "right", right = "left" }
local TURNS = { u = "up", d = "down", l = "left", r = "right" }
local MOST_FRAMES_TO_SHOW = 6 -- a wreck may take a few; pace.lua holds the riders to one

local function screen_shows_the_riders(game)
  local console = game.console
  for seat = 0, console:byte("rules", C.Rules_riders) - 1 do
    local kind, owner = game:cell(console:byte("rider_x", seat), console:byte("rider_y", seat))
    local has_head = kind == "head" and owner == seat + 1
    if has_head ~= (console:byte("rider_alive", seat) ~= 0) then return false end
  end
  return true
end

local function await_picture(game)
  game.ticks = game.console:word("round_ticks")
  for _ = 1, MOST_FRAMES_TO_SHOW do
    if screen_shows_the_riders(game) then return end
    game:wait(1)
  end
  game:expect(screen_shows_the_riders(game), "tick %d is not on the screen", game.ticks)
end

-- Waits through a countdown, until the riders' first move is on the screen.
function riding:await_round()
  local console = self.console
  self:wait_until("a round", function() return console:word("round_ticks") == 0 end)
  self:wait_until("the first move", function() return console:word("round_ticks") ~= 0 end)
  self.left, self.top, self.width, self.height = self:floor()
  await_picture(self)
end

-- Waits until so many more ticks, one by default, are on the screen.
function riding:tick(count)
  for _ = 1, count or 1 do
    local before = self.console:word("round_ticks")
    self:wait_until("a tick", function() return self.console:word("round_ticks") ~= before end, 4)
    await_picture(self)
  end
end

-- Rides on for some ticks, and returns the milliseconds that each took.
function riding:time_ticks(count)
  local began = emu.time()
  self:tick(count)
  return (emu.time() - began) * 1000 / count
end

-- The seat's next moves are one cell each in these directions.
function riding:expect_path(seat, ...)
  for i, direction in ipairs { ... } do
    local from = self:expect(self:rider(seat), "%s has crashed", self:colour(seat))
    self:tick()
    local to = self:expect(self:rider(seat), "%s crashed instead of going %s", self:colour(seat), direction)
    self:expect_equal(("%s's move %d"):format(self:colour(seat), i),
      ("%s by %d, %d"):format(to.heading, to.x - from.x, to.y - from.y),
      ("%s by %d, %d"):format(direction, table.unpack(STEPS[direction])))
  end
end

local function buttons_for(game, seat, letter)
  if letter == "b" then return { "fire" } end
  if letter == "t" then return { "fire", OPPOSITE[game:rider(seat).heading] } end
  game:expect(TURNS[letter] or letter == "." or letter == "", "a route has no letter '%s'", letter)
  return { TURNS[letter] }
end

-- Rides routes side by side, one for each person's seat and a letter for each tick: u, d, l or r
-- turns, b boosts, t teleports, and a dot rides on.
function riding:ride(routes)
  local longest = 0
  for _, route in pairs(routes) do longest = math.max(longest, #route) end
  for i = 1, longest do
    for seat, route in pairs(routes) do
      self:press(self.pads[seat], table.unpack(buttons_for(self, seat, route:sub(i, i))))
    end
    self:wait(1)
    self.console:release_all()
    self:tick()
  end
end

-- Keeps a person's seat off the walls until it or the round ends, or for at most so many ticks. It
-- rides straight on while it can, and then takes the turn with the longer run.
function riding:dodge(seat, ticks)
  local function is_over() return self.console:byte("round_outcome") ~= C.ROUND_RUNNING end
  local function run(head, direction)
    local dx, dy = table.unpack(STEPS[direction])
    local x, y, cells = head.x + dx, head.y + dy, 0
    -- A caption's blanks in the border look like floor.
    while y >= 1 and y <= self.height and self:cell(x, y) == "floor" do
      x, y, cells = x + dx, y + dy, cells + 1
    end
    return cells
  end
  for _ = 1, ticks or math.maxinteger do
    local head = self:rider(seat)
    if is_over() or not head then return end
    if run(head, head.heading) == 0 then
      local one, other = table.unpack(STEPS[head.heading][1] == 0 and { "left", "right" } or { "up", "down" })
      self:tap(self.pads[seat], run(head, one) > run(head, other) and one or other)
    end
    -- A round that is called ends between two ticks.
    local before = self.console:word("round_ticks")
    self:wait_until("a tick", function()
      return self.console:word("round_ticks") ~= before or is_over()
    end, 4)
    await_picture(self)
  end
end

-- Waits for the round's result, which must have these words, and then for its prompt.
function riding:expect_result(text, seconds)
  self:wait_for(":GO", seconds or 15)
  self:expect_text(text)
  self:settle()
end

-- From a round's result.
function riding:next_round()
  self:push(self.pad, "fire")
  self:await_round()
end

-- From a round to the lobby.
function riding:quit()
  self:tap(self.pad, "pause")
  self:wait_for("PAUSED")
  self:settle()
  if self:sees("FIRE: MENU") then self:push(self.pad, "fire") end
  self:choose("QUIT")
end

-- Steers a person's seat round a tight circle into its own wall. It crashes on the third tick,
-- or sooner if something is in the way.
function riding:crash(seat)
  local loops = { right = "uld", left = "urd", up = "ldr", down = "lur" }
  for letter in loops[self:rider(seat).heading]:gmatch(".") do
    if self.console:byte("rider_alive", seat - 1) == 0 then return end
    self:ride { [seat] = letter }
  end
end

-- Where winning is not what is tested: walls each rival in, by writing to the game's grid.
function riding:wall_in_rivals()
  local console = self.console
  while console:byte("round_outcome") == C.ROUND_RUNNING do
    for seat = 1, 3 do
      for _, step in pairs(console:byte("rider_alive", seat) ~= 0 and STEPS or {}) do
        local x, y = console:byte("rider_x", seat) + step[1], console:byte("rider_y", seat) + step[2]
        local index = (y % 2 * 2 + x % 2) * C.GRID_PLANE_SIZE + y // 2 * C.GRID_STRIDE + x // 2
        if console:byte("grid_cells", index) == C.CELL_FLOOR then
          console:poke("grid_cells", index, C.CELL_OBSTACLE)
          console:poke("grid_marks", index, C.MARK_SOLID)
        end
      end
    end
    self:tick()
  end
end

return riding
