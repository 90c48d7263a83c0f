-- What each end of a pair writes down, for pair.sh's same_on_both to compare.
local session = require("session")

local evidence = {}

local function path_of(name)
  return ("%s/%s.%s"):format(os.getenv("LINK_SHARED"), os.getenv("LINK_ROLE"), name)
end

function evidence.keep_screen(console, name)
  local tiles = {}
  for cell = 0, 999 do tiles[#tiles + 1] = string.char(console.adapter.tile(cell % 40, cell // 40)) end
  session.write_file(path_of(name), table.concat(tiles))
end

-- Returns the function that ends the trace.
function evidence.trace_ticks(console)
  local trace = assert(io.open(path_of("ticks"), "w"))
  local counter = console:address("round_ticks")
  local watch = console:watch("write", counter, counter, function(_, ticks)
    trace:write(("%d %04x\n"):format(ticks, console:word("grid_hash")))
  end)
  return function()
    console:unwatch(watch)
    trace:close()
  end
end

return evidence
