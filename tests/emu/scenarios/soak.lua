-- Seeded random presses on every pad and key. `make soak` plays an hour of it, and `make test` a little.
local session = require("session")
local Pace = require("lib.pace")
local memory = require("lib.memory")
local dice = require("soak.dice")
local grid = require("soak.grid")
local Monkey = require("soak.monkey")
local Sights = require("soak.sights")
local Tour = require("soak.tour")

local SECONDS = tonumber(os.getenv("SOAK_MINUTES") or "1") * 60
local SEED = tonumber(os.getenv("SOAK_SEED") or "") or 1
local LONGEST_SILENCE = 15 -- seconds in which the game neither ticks nor listens
local LONGEST_TOUR = 600 -- seconds
local IS_BRIEF = SECONDS <= 60
local LEISURE_AT_FIRST, LEISURE = 3, 90 -- seconds
local TIME_IS_UP = "the soak's time is up"

local function watch_rounds(game, pace, sights)
  local console = game.console
  local has_saved = false
  console:watch_call("recording_keep", function()
    game:expect(not has_saved or console:word("round_ticks") == 0, "a save interrupted a round")
    has_saved = false
    sights:note_tick()
    if pace.ticks % 8 == 0 then grid.expect_whole_border(console) end
  end)
  console:watch_call("storage_write", function() has_saved = true end)
end

-- Returns a function to call once a second.
local function watchdog(game)
  local last, silence, presses_taken = nil, 0, 0
  local taken = game.console:address("controls_fresh")
  game.console:watch("write", taken, taken, function() presses_taken = presses_taken + 1 end)
  return function()
    local signs = presses_taken << 32 | game.console:word("controls_seed") << 16
    signs = signs | game.console:word("round_ticks")
    silence = signs == last and silence + 1 or 0
    last = signs
    game:expect(silence < LONGEST_SILENCE, "the game has hung")
  end
end

-- A brief soak has no time for the tour, and goes straight to the heaviest ticks.
local function play(game, sights)
  local monkey = Monkey.new(game)
  local tour = Tour.new(game, monkey, sights, LEISURE_AT_FIRST)
  if IS_BRIEF then
    game:start { computers = 3 }
    monkey:roam(SECONDS / 3)
    tour:duel("DEEP+SEARCH")
    monkey:roam(SECONDS)
  end
  tour:lap()
  tour.leisure = LEISURE
  while true do tour:lap() end
end

-- Calls each_frame(frames so far) all through `action`, which is stopped when the time is up.
local function for_the_duration(game, action, each_frame)
  local frames = 0
  session.each_frame = function()
    frames = frames + 1
    each_frame(frames)
    if frames >= SECONDS * game.rate then error(TIME_IS_UP, 0) end
  end
  local _, problem = pcall(action)
  session.each_frame = nil
  game:expect(problem == TIME_IS_UP, "after %d s with seed %d, %s", frames // game.rate, SEED, problem)
end

local function soak(game)
  local console, sights, toured_in = game.console, Sights.new(game), nil
  local pace, stacks, expect_life = Pace.watch(console), memory.guard(console), watchdog(game)
  dice.seed(SEED)
  watch_rounds(game, pace, sights)
  for_the_duration(game, function() play(game, sights) end, function(frames)
    game:expect(pace.late == 0, "%s", pace.first_late)
    sights:note_frame()
    if frames % game.rate ~= 0 then return end
    local seconds = frames // game.rate
    expect_life()
    stacks()
    toured_in = toured_in or not sights:missed() and seconds
    if seconds == LONGEST_TOUR then game:expect(toured_in, "it has not come to %s", sights:missed()) end
  end)
  for _, stack in ipairs(stacks()) do
    session.say("note %s: in %d ticks, %s used at most %d of its %d bytes", session.machine, pace.ticks,
      stack.name, stack.deepest, stack.size)
  end
  if toured_in then
    session.say("note %s: it came to every screen and mode in %d s", session.machine, toured_in)
  elseif not IS_BRIEF then
    session.say("note %s: it was too short to come to %s", session.machine, sights:missed())
  end
end

scenario("soak: random presses bring no hang, late tick or stray write", { region = 2 }, soak)
