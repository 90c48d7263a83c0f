std = "lua53"
max_line_length = 110
self = false
read_globals = { "emu", "manager" } -- MAME's
files["tests/emu/scenarios"].read_globals = { "scenario" }
