-- Measures a machine's ticks, in whole rounds of computer riders. docs/benchmarks.md says what
-- each figure is. machines.awk gathers the lines that start with `figure`.
local C = require("constants")
local session = require("session")
local Pace = require("lib.pace")

local MOST_TICKS = 400
local DUEL_ROUNDS = 4

local function report(name, value)
  session.say("figure %s %s %d", session.machine, name, value)
end

local function report_pace(pace)
  report("ticks", pace.ticks)
  report("late", pace.late)
  report("spare", pace.least_spare)
  if pace.first_late then session.say("late: %s", pace.first_late) end
end

-- "classic", "turbo" or "arcade" while all four ride, and "crash" once anything has been hit.
local function kind_of_tick(console)
  for seat = 0, 3 do
    if console:byte("rider_alive", seat) == 0 then return "crash" end
  end
  local kinds = { [C.MODE_CLASSIC] = "classic", [C.MODE_TURBO] = "turbo", [C.MODE_ARCADE] = "arcade" }
  return kinds[console:byte("rules", C.Rules_mode)]
end

-- A tick costs the time from its intents to its last video_show(), and then the interrupt's drawing.
local function watch_costs(console, pace)
  local worst = {}
  for _, routine in ipairs(console.adapter.flushes or { "video_frame" }) do
    console:watch_span(routine, function(entered, returned)
      local tick = pace.tick
      if not (tick and tick.drawn) or tick[routine] == tick.all_drawn then return end
      if tick.costed ~= tick.all_drawn then tick.cost = tick.all_drawn - tick.began end
      tick[routine], tick.costed = tick.all_drawn, tick.all_drawn
      tick.cost = tick.cost + returned - entered
      local kind = kind_of_tick(console)
      worst[kind] = math.max(worst[kind] or 0, tick.cost)
    end)
  end
  return worst
end

-- What gliding costs in a tick of four riders: planning it, and each frame's part of the interrupt.
local function watch_gliding(console, pace)
  local worst = {}
  if not console.adapter.glide_routines then return worst end
  for _, routine in ipairs(console.adapter.glide_routines) do
    console:watch_span(routine, function(entered, returned)
      local tick, kind = pace.tick, kind_of_tick(console)
      if not tick or kind == "crash" then return end
      tick.gliding = (tick.gliding or 0) + returned - entered
      worst["glide_" .. kind] = math.max(worst["glide_" .. kind] or 0, tick.gliding)
    end)
  end
  return worst
end

local function measure(name, plan, need)
  scenario(name, { needs = plan.mode == "arcade" and "arcade" or need }, function(game)
    local console = game.console
    local pace = Pace.watch(console)
    local worst = watch_costs(console, pace)
    local gliding = watch_gliding(console, pace)
    plan.humans = 0
    game:start(plan)
    game:wait_until("the round's end", function()
      return console:byte("round_outcome") ~= C.ROUND_RUNNING or pace.ticks == MOST_TICKS
    end, MOST_TICKS)
    game:wait(3)
    for kind, cycles in pairs(worst) do report(kind, cycles) end
    for kind, cycles in pairs(gliding) do report(kind, cycles) end
    report_pace(pace)
  end)
end

local CHAMPIONS = { "champion", "champion", "champion", "champion" }

for _, speed in ipairs { "slow", "easy", "normal", "fast" } do
  measure("four Hunters, " .. speed, { computers = 4, speed = speed })
end
measure("four Champions in Turbo, normal", { computers = CHAMPIONS, mode = "turbo" })
measure("four Champions in Turbo, fast, with blasts and vanishing trails",
  { computers = CHAMPIONS, mode = "turbo", speed = "fast", arena = "pillars",
    blast = "on", trail = "vanishes" })
measure("four Champions in Turbo, fast", { computers = CHAMPIONS, mode = "turbo", speed = "fast" },
  "gliders")
measure("four Champions in Arcade, normal", { computers = CHAMPIONS, mode = "arcade" })
measure("four Hunters in Arcade, fast", { computers = 4, mode = "arcade", speed = "fast" })
-- Beside a Rookie, a Champion has nearly the whole budget, and spends it.
for _, speed in ipairs { "normal", "fast" } do
  measure("a lone Champion, " .. speed, { computers = { "champion", "rookie" }, speed = speed })
  measure("a lone Champion in Arcade, " .. speed,
    { computers = { "champion", "rookie" }, mode = "arcade", speed = speed })
end

scenario("two Champions beside two blasts, fast", function(game)
  local pace = Pace.watch(game.console)
  game:start { humans = 2, computers = { "champion", "champion" }, speed = "fast",
    arena = "comb", blast = "on" }
  game:ride { "uld", "dru" }
  game:tick(12)
  report_pace(pace)
end)

-- A duel needs a person, who here only dodges.
local function measure_duel(name, plan, prepare)
  scenario("a duel with " .. name, function(game)
    local pace = Pace.watch(game.console)
    plan.mode = "duel"
    game:start(plan)
    if prepare then prepare(game.console) end
    for round = 1, DUEL_ROUNDS do
      if round > 1 then game:next_round() end
      game:dodge(1)
      game:expect_result("")
    end
    report_pace(pace)
  end)
end

-- The panel's worst case: every tick draws all the lamps that it may, and finds them last.
local function forget_lamps(console)
  local OF_NEURONS, OF_OTHERS = 20, 24
  console:watch_call("recording_keep", function()
    for lamp = 0, OF_NEURONS - 1 do console:poke("lamp_shown", lamp, C.NO_LOOK) end
    for lamp = 0, OF_OTHERS - 1 do console:poke("lamp_shown", C.MAX_NEURONS + lamp, C.NO_LOOK) end
  end)
end

measure_duel("Champion", { rival = "champion" })
measure_duel("flat+search", { rival = "flat+search", panel = "layers" })
measure_duel("deep+search", { rival = "deep+search" })
measure_duel("deep+search, and a restless panel", { rival = "deep+search" }, forget_lamps)
