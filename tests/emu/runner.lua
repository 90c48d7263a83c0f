-- Runs scenario files in one MAME. Every scenario starts at the title, with nothing saved, in the
-- same state whatever ran before it.
local C = require("constants")
local session = require("session")
local picture = require("picture")
local Game = require("lib.game")

local ONLY = os.getenv("ONLY") or ""
-- The project's own runs share the scenarios out, and spare MAME what work they can.
local IS_THRIFTY = os.getenv("SHARE_REGIONS") == "yes"
local OPTIONS = { needs = true, setup = true, every_setup = true, region = true, switched_off = true }

local REGIONS = {}
for region in os.getenv("REGIONS"):gmatch("%S+") do REGIONS[#REGIONS + 1] = region end

local function has(console, need)
  local adapter = console.adapter
  if need == "arcade" then return console:look_up("arcade_seat") end
  if need == "rooms" then return console:look_up("plan_floor") end
  if need == "podium" then return console:look_up("awards_best") end
  if need == "variety" then return console:look_up("starts_change") end
  if need == "editor" then return console:look_up("draft_x") end
  if need == "storage" then return adapter.storage end
  if need == "second button" then return adapter.pads[1].second end
  return adapter.has[need]
end

local function load_scenarios()
  local scenarios, file = {}, nil
  local function scenario(name, options, play)
    if not play then options, play = {}, options end
    assert(type(name) == "string" and type(play) == "function", "usage: scenario(name, [options,] function)")
    for option in pairs(options) do
      assert(OPTIONS[option], ("scenario '%s' has an unknown option '%s'"):format(name, option))
    end
    scenarios[#scenarios + 1] = { name = name, options = options, play = play, file = file }
  end
  for path in os.getenv("SCENARIO_FILES"):gmatch("[^\n]+") do
    file = path:match("[^/]*$")
    assert(loadfile(path, "t", setmetatable({ scenario = scenario }, { __index = _G })))()
  end
  return scenarios
end

local function list_of(needs)
  return type(needs) == "table" and needs or { needs }
end

-- A scenario that the machine's first set-up must skip is played in the one that has what it needs.
local function is_adopted(adapter, options)
  for _, need in ipairs(options.setup and {} or list_of(options.needs)) do
    if adapter.adopts and adapter.adopts[need] then return true end
  end
  return false
end

-- The ticks are timed in both regions.
local function is_this_regions(scenario)
  local region = scenario.options.region
  if not region and scenario.name:find("%f[%a]late%f[%A]") then return true end
  return REGIONS[math.min(region or #scenario.name % 2 + 1, #REGIONS)] == session.region
end

-- A scenario that asks nothing of a machine, and is not about its timing or its sums, tests shared code.
-- So in `make test` each machine sits out one in three, and the two that MAME is slowest at two.
local SITS_OUT = { c64 = "[01]", atari = "[12]", nes = "1", pce = "2", plus4 = "2" }

local function is_this_machines(scenario)
  local options, name = scenario.options, scenario.name
  if (os.getenv("SCENARIOS") or "") ~= "" or scenario.file:find("^" .. session.machine) then return true end
  if options.needs or options.setup or options.every_setup then return true end
  if name:find("%f[%a]late%f[%A]") or name:find("hashes") then return true end
  return not tostring(#name // 2 % 3):find(SITS_OUT[session.machine] or "0")
end

local function belongs_here(adapter, scenario)
  local options = scenario.options
  if not scenario.name:find(ONLY, 1, true) then return false end
  if IS_THRIFTY and not (is_this_regions(scenario) and is_this_machines(scenario)) then return false end
  if options.every_setup or is_adopted(adapter, options) then return true end
  return session.setup == (options.setup or os.getenv("FIRST_SETUP"))
end

local function missing_hardware(console, needs)
  for _, need in ipairs(list_of(needs)) do
    if not has(console, need) then return need end
  end
  return nil
end

local function forget_records(console)
  local storage = console.adapter.storage
  if not storage then return end
  if storage.fault then storage.fault(nil) end
  for slot = 0, C.STORAGE_SLOTS - 1 do
    if slot < C.STORAGE_LONG_SLOTS or storage.read(slot) then storage.write(slot, nil) end
  end
end

local title_is_saved = false

local function prepare(console, options)
  if title_is_saved and not options.switched_off then
    console:load_state("title")
    if not IS_THRIFTY then console:restart_picture() end
    return forget_records(console)
  end
  console:power_cycle()
  forget_records(console)
  if options.switched_off then return nil end
  console:boot()
  if not console.adapter.saves_state then return nil end
  console:stop_picture()
  if IS_THRIFTY and console.adapter.slow_idle_chips then console.adapter.slow_idle_chips() end
  console:save_state("title")
  title_is_saved = true
  return prepare(console, options)
end

local function rerun_command(scenario)
  local command = ("make test-emu MACHINE=%s REGION=%s"):format(session.machine, session.region)
  for _, setting in ipairs {
    { "SETUP", session.setup }, { "SCENARIOS", os.getenv("SCENARIOS") }, { "ONLY", scenario.name },
  } do
    if (setting[2] or "") ~= "" then
      command = ("%s %s='%s'"):format(command, setting[1], setting[2]:gsub("'", [['\'']]))
    end
  end
  return command
end

-- The line of the scenario at which it stopped.
local function with_place(problem)
  for level = 2, 50 do
    local frame = debug.getinfo(level, "Sl")
    if not frame then break end
    if os.getenv("SCENARIO_FILES"):find(frame.source:sub(2), 1, true) then
      return ("%s:%d: %s"):format(frame.source:match("[^/]*$"), frame.currentline, problem)
    end
  end
  return problem
end

local function report_failure(console, scenario, title, problem)
  local screenshot = ("%s/%s.png"):format(os.getenv("FAILURES"), title:gsub("%W+", "-"))
  session.say("FAILED %s\n    %s", title, problem)
  session.say("    | %s", picture.of(console):gsub("\n", "\n    | "))
  console:screenshot(screenshot)
  session.say("    screenshot: %s\n    rerun: %s", screenshot, rerun_command(scenario))
end

local function run(console, scenario)
  local title = ("%s %s %s: %s"):format(session.machine, session.region, session.setup, scenario.name)
  local missing = missing_hardware(console, scenario.options.needs)
  if missing then return session.say("skipped %s (needs %s)", title, missing) end
  local first_frame = session.frame
  local ok, problem = xpcall(function()
    prepare(console, scenario.options)
    scenario.play(Game.new(console))
  end, with_place)
  console:unwatch_all()
  session.calm()
  if not ok then return report_failure(console, scenario, title, problem) end
  return session.say("ok %s (%d frames)", title, session.frame - first_frame)
end

return function(console)
  local scenarios, named = load_scenarios(), false
  console:hurry()
  for _, scenario in ipairs(scenarios) do
    named = named or scenario.name:find(ONLY, 1, true)
    if belongs_here(console.adapter, scenario) then run(console, scenario) end
  end
  if not named and (os.getenv("MACHINE") or "") ~= "" then
    error(("no scenario has '%s' in its name"):format(ONLY), 0)
  end
end
