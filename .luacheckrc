std = "lua53"
max_line_length = 110
self = false
read_globals = { "emu", manager = { other_fields = true, read_only = false } } -- MAME's
for _, path in ipairs { "tests/emu/scenarios", "tests/emu/screenshots.lua", "tests/bench/machines.lua" } do
  files[path].read_globals = { "scenario" }
end
