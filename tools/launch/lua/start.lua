-- MAME's autoboot script. It runs again after every power cycle, in the same Lua state.
local launcher = os.getenv("LIGHTWALL_LAUNCHER")
local script_folder = os.getenv("LIGHTWALL_SCRIPT"):match("(.*)/")

if not package.loaded.session then
  package.path = table.concat({
    launcher .. "/lua/?.lua",
    launcher .. "/?.lua",
    launcher .. "/machines/" .. os.getenv("LIGHTWALL_MACHINE") .. "/?.lua",
    script_folder .. "/?.lua",
    package.path,
  }, ";")
  require("session").run(function()
    local console = require("console")
    console:connect()
    dofile(os.getenv("LIGHTWALL_SCRIPT"))(console)
  end)
end
require("session").powered_on()
