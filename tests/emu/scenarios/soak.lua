-- Seeded random presses on every pad and key. `make soak` plays an hour of it, and `make test` a little.
local session = require("session")
local picture = require("picture")
local Pace = require("lib.pace")
local memory = require("lib.memory")

local SECONDS = tonumber(os.getenv("SOAK_MINUTES") or "0.5") * 60
local SEED = tonumber(os.getenv("SOAK_SEED") or "") or 1
local LONGEST_SILENCE = 15 -- seconds in which the game neither ticks nor listens

-- What an hour must have come to, by some words of each screen.
local SCREENS = {
  "PRESS FIRE", "DEMO", "GET READY", "ROUNDS TO WIN", "CONTROLS", "STAGES   SCORE", "PAUSED", "REPLAY",
  "WINS THE ROUND", "REMATCH", "STAGE 1 OF", "GAME OVER",
}
local MODES = { "Classic", "Turbo", "Chip" }

local state = SEED

local function random(limit)
  state = state * 1103515245 + 12345 & 0x7fffffff
  return (state >> 8) % limit + 1
end

local function pick(list)
  return list[random(#list)]
end

local function every_key()
  local keys = {}
  for tag, port in pairs(manager.machine.ioport.ports) do
    for _, field in pairs(port.fields) do
      if field.type_class == "keyboard" and not field.toggle then keys[tag .. " " .. field.mask] = field end
    end
  end
  local names = {}
  for name in pairs(keys) do names[#names + 1] = name end
  table.sort(names)
  for i, name in ipairs(names) do names[i] = keys[name] end
  return names
end

local ERRANDS = { "GAUNTLET", "HELP", "CHIP", "RECORDS", "TURBO", "OPTIONS", "CLASSIC", "BACK" }
local errands_run = 0

-- Chance alone is slow to reach some places, so from the lobby each is now and then walked to.
local function run_errand(game)
  game.console:release_all()
  game:wait_seconds(0.5)
  if not game:sees("GET READY") then return end
  game:settle()
  if not game:sees("GET READY") then return end
  local errand = ERRANDS[errands_run % #ERRANDS + 1]
  errands_run = errands_run + 1
  game.pad = game.console:byte("leading_pad") + 1
  if errand == "BACK" then
    game:choose("BACK")
    game:wait_for("DEMO", 40)
    game:wait_seconds(10)
  elseif errand == "HELP" or errand == "RECORDS" or errand == "OPTIONS" then
    game:choose(errand)
  else
    game:set("MODE", errand)
    game:choose("START")
  end
end

-- A spell of one kind of behaviour: the buttons that it draws from, and the frames between presses.
local function next_spell(game, keys)
  local pads, fields = game.adapter.pads, {}
  local function add(pad, ...)
    for _, button in ipairs { ... } do fields[#fields + 1] = pad[button] end
  end
  local kind = random(20)
  if SECONDS > 60 and random(5) == 1 and game:sees("GET READY") then
    run_errand(game)
    return { frames = game.rate }
  end
  if kind <= 4 then -- everything at once
    for _, pad in ipairs(pads) do add(pad, "up", "down", "left", "right", "fire", "second", "pause") end
    table.move(keys, 1, #keys, #fields + 1, fields)
    return { fields = fields, frames = random(2 * game.rate), gap = 1 }
  end
  local leader = pads[game.console:byte("leading_pad") + 1]
  if kind <= 9 then -- browsing
    add(leader, pick { "up", "down" }, "down", "right", "fire")
  elseif kind <= 12 then -- impatient
    add(leader, "fire")
  else -- riding
    for _, pad in ipairs(pads) do add(pad, "up", "down", "left", "right") end
    add(leader, "up", "down", "left", "right", "fire")
  end
  return { fields = fields, frames = random(3 * game.rate), gap = kind <= 12 and 6 or 3 }
end

local function expect_whole_border(console)
  local BORDER, right, bottom = 1, console:byte("arena_width") + 1, console:byte("arena_height") + 1
  local function expect_border(x, y)
    if console:byte("grid_cells", (y % 2 * 2 + x % 2) * 256 + y // 2 * 20 + x // 2) ~= BORDER then
      error(("the arena's border is broken at %d, %d"):format(x, y), 0)
    end
  end
  for x = 0, right do expect_border(x, 0) expect_border(x, bottom) end
  for y = 0, bottom do expect_border(0, y) expect_border(right, y) end
end

local function watch_rounds(game, pace, visited)
  local console = game.console
  local has_saved = false
  console:watch_call("recording_keep", function()
    game:expect(not has_saved or console:word("round_ticks") == 0, "a save interrupted a round")
    has_saved = false
    visited[MODES[console:byte("rules") + 1]] = true
    if pace.ticks % 8 == 0 then expect_whole_border(console) end
  end)
  console:watch_call("storage_write", function() has_saved = true end)
end

local function look_round(game, visited)
  local screen = picture.of(game.console)
  for _, words in ipairs(SCREENS) do visited[words] = visited[words] or screen:find(words, 1, true) end
end

local function report_unvisited(game, visited)
  local missed = {}
  for _, list in ipairs { SCREENS, MODES } do
    for _, name in ipairs(list) do missed[#missed + 1] = not visited[name] and name or nil end
  end
  if #missed == 0 then return end
  session.say("note %s: the soak never came to %s", session.machine, table.concat(missed, ", "))
  game:expect(SECONDS < 3600, "an hour should come to every screen and mode")
end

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

scenario("soak: random presses bring no hang, late tick or stray write", { region = 2 }, function(game)
  local console, keys, visited, releases = game.console, every_key(), {}, {}
  local pace, stacks, expect_life = Pace.watch(console), memory.guard(console), watchdog(game)
  local spell = { frames = 0 }
  watch_rounds(game, pace, visited)
  game:start { computers = 3 }
  local frame, last_frame = 0, session.frame + SECONDS * game.rate
  while session.frame < last_frame do
    frame = frame + 1
    if spell.frames == 0 then spell = next_spell(game, keys) end
    spell.frames = spell.frames - 1
    for field, held_until in pairs(releases) do
      if held_until < frame then console:set_field(field, false) releases[field] = nil end
    end
    if spell.fields and random(spell.gap) == 1 then
      local field = pick(spell.fields)
      console:set_field(field, true)
      releases[field] = frame + (random(50) == 1 and random(2 * game.rate) or random(3) - 1)
    end
    game:wait(1)
    game:expect(pace.late == 0, "with %d s to go, %s", (last_frame - session.frame) // game.rate,
      pace.first_late)
    if frame % 25 == 0 then look_round(game, visited) end
    if frame % game.rate == 0 then
      expect_life()
      stacks()
    end
  end
  for _, stack in ipairs(stacks()) do
    session.say("note %s: in %d ticks, %s used at most %d of its %d bytes", session.machine, pace.ticks,
      stack.name, stack.deepest, stack.size)
  end
  if SECONDS > 60 then report_unvisited(game, visited) end
end)
