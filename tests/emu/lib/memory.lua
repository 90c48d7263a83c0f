-- Guards a machine's memory: catches a write outside the linker's map, and sounds both stacks.
local session = require("session")

local memory = {}

local function add_range(set, console, first, last)
  local bus = console.adapter.bus
  for address = first, last do set[bus and bus(address) or address] = true end
end

-- The segments that the linker map says can be written, where the linker put them.
local function add_segments(set, console)
  local link = ("%s/%s/lightwall"):format(session.images, session.link or session.machine)
  local config, map = session.read_file(link .. ".cfg"), session.read_file(link .. ".map")
  for name, first, last in map:match("Segment list:(.-)\n\n"):gmatch("\n(%S+) +(%x+) +(%x+) ") do
    if config:match("SEGMENTS.-%f[%w_]" .. name .. ":[^;]*type *= *(%a+)") ~= "ro" then
      add_range(set, console, tonumber(first, 16), tonumber(last, 16))
    end
  end
end

local function stacks_of(console)
  local page, c_stack = console.adapter.stack_page or 0x100, console:address("__STACK_START__")
  local size = console.adapter.stack_size or 0x100
  return {
    { name = "the processor's stack", first = page + 0x100 - size, size = size },
    { name = "the C stack", first = c_stack, size = console:address("__STACK_SIZE__") },
  }
end

-- Returns a function that says whether a write is part of a part's coming or going, which lasts
-- until the game next listens.
local function watch_swaps(console)
  local swapped, is_swapping, idle_frames = {}, false, console:address("controls_seed")
  for _, range in ipairs(console.adapter.swapped or {}) do add_range(swapped, console, range[1], range[2]) end
  if next(swapped) then
    for _, name in ipairs { "part_reach", "part_load" } do
      if console:look_up(name) then console:watch_call(name, function() is_swapping = true end) end
    end
    console:watch("write", idle_frames, idle_frames, function() is_swapping = false end)
  end
  return function(address) return is_swapping and swapped[address] end
end

local function forbid_the_rest(set, console)
  local is_swapped = watch_swaps(console)
  local bus = console.adapter.bus or function(address) return address end
  local first
  for address = 0, 0x10000 do
    local forbidden = address <= 0xffff and not set[bus(address)]
    if first and not (forbidden and bus(address) == bus(address - 1) + 1) then
      console:watch("write", first, address - 1, function(at)
        if is_swapped(bus(at)) then return end
        local code = console.cpu.state["CURPC"].value
        error(("the code at $%04x wrote to $%04x, outside the map"):format(code, at), 0)
      end)
      first = nil
    end
    first = first or forbidden and address
  end
end

-- Watches only the part that has never been written, so that it costs next to nothing.
local function sound(console, stack)
  if stack.tap then console:unwatch(stack.tap) end
  if stack.deepest >= stack.size then error(stack.name .. " is full", 0) end
  stack.tap = console:watch("write", stack.first, stack.first + stack.size - stack.deepest - 1, function(at)
    stack.deepest = math.max(stack.deepest, stack.first + stack.size - at)
  end)
end

-- Starts guarding. Returns a function to call now and then, which gives the stacks' `deepest` use.
function memory.guard(console)
  local writable, stacks = {}, stacks_of(console)
  add_segments(writable, console)
  for _, range in ipairs(console.adapter.writable) do add_range(writable, console, range[1], range[2]) end
  for _, stack in ipairs(stacks) do
    add_range(writable, console, stack.first, stack.first + stack.size - 1)
    stack.deepest = 0
    sound(console, stack)
  end
  forbid_the_rest(writable, console)
  if console.adapter.guard then console.adapter.guard(console) end
  return function()
    for _, stack in ipairs(stacks) do sound(console, stack) end
    return stacks
  end
end

return memory
