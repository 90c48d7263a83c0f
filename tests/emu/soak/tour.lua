-- Leads the monkey to each screen and mode in turn, since chance alone may take hours to.
local session = require("session")
local dice = require("soak.dice")

local Tour = {}
Tour.__index = Tour

local PATIENCE, LEAST_RIDE = 180, 6 -- seconds
local LEVELS = { "ROOKIE", "HUNTER", "ACE", "CHAMPION" }
local BRAINS = { "FLAT", "DEEP", "FLAT+SEARCH", "DEEP+SEARCH" }
local DRAWINGS = { "ANATOMY", "LAYERS" }

-- `leisure` is the most seconds that it lingers in a round, or in free play after an errand.
function Tour.new(game, monkey, sights, leisure)
  return setmetatable({
    game = game, monkey = monkey, sights = sights, leisure = leisure, duels = dice.roll(2),
  }, Tour)
end

-- ---- Finding the way ----

-- A screen that must be read ignores fire until the pad has rested.
local function pressing(button, pad)
  return function(tour)
    local console, index = tour.game.console, (pad or tour.game.pad) - 1
    tour.game:wait_until("the pad to rest", function()
      return console:byte("controls_guarded", index) == 0 or console:byte("controls_unrested", index) == 0
        or button ~= "fire"
    end)
    tour.game:tap(pad or tour.game.pad, button)
    tour.game:wait(3)
  end
end

local function choosing(label)
  return function(tour) tour.game:choose(label) end
end

local function using(tool)
  return function(tour) tour.game:use_tool(tool) end
end

local function steering(tour)
  tour.monkey:play("steering", 0.3)
end

-- Steps up a row at a time to the one with DONE, and then round to the left. Keys would type.
local function finish_address(tour, text)
  pressing(text:find(">DONE") and "fire" or text:find(">[%d.:-]") and "left" or "up", 1)(tour)
end

-- Only the pad that began to take initials can finish.
local function finish_initials(tour)
  for pad, buttons in ipairs(tour.game.adapter.pads) do
    if buttons.fire and tour.game:sees("LEFT FOR NONE") then pressing("fire", pad)(tour) end
  end
end

-- A machine with a serial port of its own can begin a call, which nobody answers.
local function hang_up(tour)
  tour.game:press(1, "fire")
  tour.game:wait_seconds(1.2)
  tour.game:release(1, "fire")
  tour.game:wait(3)
end

-- A route says what to do at a screen that waits: the first sign that it shows decides. `otherwise`
-- is for any other, and for riding.
local TO_TITLE = {
  { "HOLD FIRE TO LEAVE", hang_up },
  { "HOST:PORT", finish_address }, { "UP AND DOWN, THEN FIRE", pressing("fire") },
  { "RESUME", choosing("QUIT") }, { "REMATCH", choosing("MENU") }, { "SWEEP %d", pressing("fire") },
  { "UNDO.MIRROR", using("BACK") }, { "NAME IT", pressing("left") }, { "NOT SAVED", pressing("fire") },
  { "LEAVE IT UNSAVED", choosing("LEAVE IT UNSAVED") }, { "KEEP IT", choosing("KEEP IT") },
  { "LEFT FOR NONE", finish_initials }, { "> BACK <", pressing("fire") }, { "  BACK\n", choosing("BACK") },
  { "GET READY", choosing("BACK") },
  { "MATCHES WON", pressing("fire") }, { "THE GAUNTLET", pressing("fire") },
  { ":GO", pressing("down") }, { "> RIDE <", pressing("fire") }, { "> CONTINUE <", pressing("fire") },
  otherwise = pressing("pause"),
}
local RIDING_ON = {
  { "RESUME", pressing("pause") }, { ":GO", pressing("fire") }, { "> RIDE <", pressing("fire") },
  otherwise = steering,
}
local TO_PAUSE = {
  { ":GO", pressing("fire") }, { "REMATCH", choosing("REMATCH") },
  otherwise = pressing("pause"),
}
local FIRING = { otherwise = pressing("fire") }
local WATCHING = { otherwise = function(tour) tour.game:wait_seconds(0.5) end }

-- Waits until the game is "listening" for a press, or "riding". It counts the frames in which it
-- listens, but seen from here the count can skip one.
function Tour:await_game()
  local LEAST_IDLE, MOST_SKIPPED = 9, 2 -- frames
  local console = self.game.console
  local first_tick, count, idle, skipped = console:byte("round_ticks"), console:byte("controls_seed"), 0, 0
  return self.game:wait_until("the game to listen or to ride", function()
    local tick, count_before = console:byte("round_ticks"), count
    count = console:byte("controls_seed")
    if count == count_before then skipped = skipped + 1 else idle, skipped = idle + 1, 0 end
    if skipped > MOST_SKIPPED then idle = 0 end
    return idle >= LEAST_IDLE and "listening" or tick ~= first_tick and tick ~= 0 and "riding"
  end, 60)
end

local function step_for(route, text)
  for _, sign in ipairs(route) do
    if text:find(sign[1]) then return sign[2] end
  end
  return route.otherwise
end

-- Follows a route until the screen shows `goal`. A press that is still queued can change the leader.
function Tour:follow(route, goal)
  local deadline = session.frame + PATIENCE * self.game.rate
  while true do
    local is_listening = self:await_game() == "listening"
    local text = self.sights:look()
    self.game.pad = self.game.console:byte("leading_pad") + 1
    if text:find(goal) then return end
    self.game:expect(session.frame < deadline, "there is no way to '%s'", goal)
    local step = is_listening and step_for(route, text) or route.otherwise
    step(self, text)
  end
end

-- From anywhere, by way of the title, which sends every friend home and lets a new pad lead.
function Tour:go_to_lobby()
  local pads = self.game.adapter.pads
  local pad
  repeat pad = dice.roll(#pads) until pads[pad].fire
  self:follow(TO_TITLE, "PRESS FIRE")
  self:follow({ otherwise = pressing("fire", pad) }, "GET READY")
  self.game:settle()
end

function Tour:visit(label)
  self.game:choose(label)
  self.sights:look()
end

function Tour:set_option(label, value)
  self:visit("OPTIONS")
  self.game:set(label, value)
  self.game:choose("BACK")
end

function Tour:go_to_mode(mode)
  self:go_to_lobby()
  self.game:set("MODE", mode)
end

function Tour:start()
  self.game:choose("START")
  self.game:wait_until("a round", function() return self:await_game() == "riding" end, 60)
end

function Tour:ride()
  self:start()
  self.monkey:survive(LEAST_RIDE + dice.roll(self.leisure))
end

-- ---- Errands. Each may begin anywhere, and leaves the monkey where it was sent. ----

function Tour:see_demo()
  self:follow(TO_TITLE, "PRESS FIRE")
  self:follow(WATCHING, "DEMO")
  self.game:wait_seconds(4 + dice.roll(8))
end

function Tour:see_page(label)
  self:go_to_lobby()
  self:visit(label)
end

function Tour:see_address()
  self:see_page("LINK")
  self:visit("ADDRESS")
end

-- The first row is a saved arena or a new one, and so has no fault. The monkey then draws on it.
function Tour:edit_arena()
  self:go_to_lobby()
  self.game:choose("EDITOR")
  self:follow({ otherwise = pressing("fire") }, "UNDO.MIRROR")
  self.game:use_tool("SAVE")
  self:follow(WATCHING, "NAME IT")
  self:follow(FIRING, "UNDO.MIRROR")
  self.game:use_tool("RIDE")
  self:follow(RIDING_ON, "UNDO.MIRROR")
  self.monkey:roam(5)
end

-- The monkey may have switched some off.
function Tour:ride_arcade()
  self:go_to_mode("ARCADE")
  self:visit("OPTIONS")
  self:visit("PICK-UPS")
  self.game:set(dice.pick { "SHOT", "GHOST", "BOMB", "BURST", "SLOW" }, "ON")
  self:ride_crowded("ARCADE")
end

-- Friends join at random, and computer riders take the other seats.
function Tour:ride_crowded(mode)
  local game = self.game
  self:go_to_mode(mode)
  for _, colour in ipairs { "CYAN", "GREEN", "VIOLET" } do game:set(colour, dice.pick(LEVELS)) end
  for pad, buttons in ipairs(game.adapter.pads) do
    if pad ~= game.pad and buttons.fire and dice.roll(5) == 1 then game:push(pad, "fire") end
  end
  self:ride()
  self:follow(TO_PAUSE, "RESUME")
  pressing("pause")(self)
end

-- Chip mode's rounds are the shortest.
function Tour:finish_match()
  self:go_to_mode("CHIP")
  self:visit("OPTIONS")
  if self.game:sees("POINTS TO WIN") then self.game:set("SCORING", "ROUNDS") end
  self.game:set("ROUNDS TO WIN", 2)
  self.game:choose("BACK")
  self:start()
  self:follow(RIDING_ON, "WINS THE ROUND")
  self:follow(WATCHING, ":GO")
  pressing("up")(self)
  self:follow(WATCHING, "# REPLAY #")
  self:follow(RIDING_ON, "REMATCH")
end

function Tour:run_gauntlet()
  self:go_to_mode("GAUNTLET")
  self:visit("START")
  self:follow(RIDING_ON, "GAME OVER")
end

function Tour:duel(rival)
  self:go_to_mode("DUEL")
  self.game:set("RIVAL", rival or dice.pick(LEVELS))
  self:ride()
end

function Tour:duel_brain(rival)
  local game = self.game
  self.duels = self.duels + 1
  self:go_to_mode("DUEL")
  self:set_option("BRAIN PANEL", DRAWINGS[self.duels % #DRAWINGS + 1])
  game:set("RIVAL", rival)
  self:ride()
  self:follow(TO_PAUSE, "SWEEP %d")
  game:push(game.pad, dice.pick { "up", "down" })
  self:follow(WATCHING, "SILENCED")
  self.monkey:play("steering", dice.roll(3))
  self:follow(FIRING, "INSPECT")
  self:visit("HELP")
  game:push(game.pad, "fire")
  if dice.roll(2) == 1 then game:choose("DRAWING") end
  game:choose(dice.pick { "RESUME", "INSPECT" })
end

-- Every errand once, in a random order.
function Tour:lap()
  local errands = {
    { "see_demo" }, { "see_page", "HELP" }, { "see_page", "RECORDS" }, { "see_page", "OPTIONS" },
    { "ride_crowded", "CLASSIC" }, { "ride_crowded", "TURBO" }, { "finish_match" }, { "run_gauntlet" },
    { "duel" },
  }
  for _, brain in ipairs(BRAINS) do errands[#errands + 1] = { "duel_brain", brain } end
  if self.sights.has_arcade then errands[#errands + 1] = { "ride_arcade" } end
  if self.sights.has_editor then errands[#errands + 1] = { "edit_arena" } end
  if self.sights.has_link then errands[#errands + 1] = { "see_address" } end
  for _, errand in ipairs(dice.shuffle(errands)) do
    self[errand[1]](self, errand[2])
    self.monkey:roam(dice.roll(self.leisure))
  end
end

return Tour
