-- One run of MAME: what the launcher was asked for, and a script that advances frame by frame.
local session = {
  machine = os.getenv("LIGHTWALL_MACHINE"),
  region = os.getenv("LIGHTWALL_REGION"),
  setup = os.getenv("LIGHTWALL_SETUP"),
  launcher = os.getenv("LIGHTWALL_LAUNCHER"),
  images = os.getenv("LIGHTWALL_IMAGES"),
  image = os.getenv("LIGHTWALL_IMAGE"),
  work = os.getenv("LIGHTWALL_WORK"),
  extension = os.getenv("LIGHTWALL_EXTENSION"),
  own_roms = os.getenv("LIGHTWALL_ROMS") ~= "",
  frame = 0, -- counts up through power cycles and restored states
  rewound = 0, -- the seconds by which an adapter has put the clock back, and a recording has not
  power_ons = 0,
  kept = {}, -- for what an adapter must remember through a power cycle
}

local output = assert(io.open("/dev/fd/3", "w")) -- a pipe to the launcher's standard output

function session.say(format, ...)
  output:write(format:format(...), "\n")
  output:flush()
end

function session.read_file(path)
  local file = io.open(path, "rb")
  if not file then return nil end
  local bytes = file:read("a")
  file:close()
  return bytes
end

-- Replaces the file whole, so that ending MAME at any moment cannot leave half of it.
function session.write_file(path, bytes)
  local file = assert(io.open(path .. ".new", "wb"))
  assert(file:write(bytes))
  assert(file:close())
  assert(os.rename(path .. ".new", path))
end

local interruption

-- Makes the script's next wait fail. For code that MAME calls, where an error would be lost.
function session.interrupt(problem)
  interruption = interruption or problem
end

function session.calm()
  interruption = nil
end

-- Lets the machine run for some frames, one by default.
function session.wait(frames)
  for _ = 1, frames or 1 do
    coroutine.yield()
    local problem = interruption
    interruption = nil
    if problem then error(problem, 0) end
    if session.each_frame then session.each_frame() end
  end
end

-- Runs until `condition` gives a true value, and returns it. Fails after `seconds` of machine time.
function session.wait_until(what, seconds, condition)
  for _ = 0, seconds * (session.region == "pal" and 50 or 60) do
    local result = condition()
    if result then return result end
    session.wait()
  end
  error(("waited %g s for %s"):format(seconds, what), 0)
end

function session.set_verdict(passed)
  session.write_file(session.work .. "/verdict", passed and "passed" or "failed")
end

function session.powered_on()
  session.power_ons = session.power_ons + 1
end

-- Runs `script` between frames, then ends MAME. An adapter's session.before_turn runs first each time.
function session.run(script)
  local thread = coroutine.create(script)
  emu.register_frame_done(function()
    if coroutine.status(thread) == "dead" or manager.machine.paused then return end
    session.frame = session.frame + 1
    if session.before_turn then session.before_turn() end
    local ok, problem = coroutine.resume(thread)
    if not ok then
      session.say("lightwall: %s", tostring(problem))
      print(debug.traceback(thread))
    end
    if coroutine.status(thread) == "dead" then
      session.set_verdict(ok)
      manager.machine:exit()
    end
  end)
end

return session
