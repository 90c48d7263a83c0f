-- What a soak must come to, and whether it has.
local C = require("constants")
local picture = require("picture")

local Sights = {}
Sights.__index = Sights

-- Each by a pattern in the screen's text, where # is the border.
local SCREENS = {
  { "the title", "PRESS FIRE" }, { "the demo", "DEMO" }, { "the lobby", "GET READY" },
  { "the options", "ROUNDS TO WIN" }, { "the help", "CONTROLS" }, { "the records", "STAGES   SCORE" },
  { "the pause menu", "PAUSED.*RESUME" }, { "a replay", "# REPLAY #" },
  { "a round's result", "WINS THE ROUND" }, { "a match's summary", "REMATCH" },
  { "a stage's briefing", "STAGE 1 OF" }, { "the end of a gauntlet", "GAME OVER" },
  { "the inspector", "SWEEP %d" }, { "a neuron's card", "SILENCED" },
  { "the brain's pause menu", "INSPECT" }, { "the panel's help", "EACH DOT IS A NEURON" },
}
local EDITOR_SCREENS = { { "the editor", "UNDO.MIRROR" }, { "an arena's name", "NAME IT" } }
local LINK_SCREENS = { { "the link's menu", "EXTRA RIDER" }, { "the link's address", "HOST:PORT" } }

-- These count only once a tick has been ridden in them.
local MODES = { [C.MODE_CLASSIC] = "Classic", [C.MODE_TURBO] = "Turbo", [C.MODE_CHIP] = "Chip" }
local ARCADE = "Arcade"
local PLAIN_DUEL = "a duel with a plain rival"
local BRAINS = {
  [C.LEVEL_FLAT] = "the flat brain", [C.LEVEL_DEEP] = "the deep brain",
  [C.LEVEL_FLAT_SEARCH] = "the flat brain with search", [C.LEVEL_DEEP_SEARCH] = "the deep brain with search",
}
local ANATOMY, LAYERS = "the ANATOMY drawing", "the LAYERS drawing"

function Sights.new(game)
  local self = setmetatable({ game = game, screens = { table.unpack(SCREENS) }, unseen = {} }, Sights)
  self.has_link = game.console:look_up("pipe_open") ~= nil
  if self.has_link then table.move(LINK_SCREENS, 1, #LINK_SCREENS, #SCREENS + 1, self.screens) end
  self.has_arcade = game.console:look_up("arcade_seat") ~= nil
  if self.has_arcade then
    table.insert(self.screens, { "the pick-ups", "PASSES THROUGH" })
    self.unseen[ARCADE] = true
  end
  self.has_editor = game.console:look_up("draft_x") ~= nil
  if self.has_editor then table.move(EDITOR_SCREENS, 1, #EDITOR_SCREENS, #self.screens + 1, self.screens) end
  for _, screen in ipairs(self.screens) do self.unseen[screen[1]] = true end
  for _, names in ipairs { MODES, BRAINS, { PLAIN_DUEL, ANATOMY, LAYERS } } do
    for _, name in pairs(names) do self.unseen[name] = true end
  end
  return self
end

-- Returns the screen's text. Reading it costs more than a frame does, so only the tour looks.
function Sights:look()
  local text = picture.of(self.game.console)
  for _, screen in ipairs(self.screens) do
    if text:find(screen[2]) then self.unseen[screen[1]] = nil end
  end
  return text
end

-- Both drawings have neurons, and only one an outline.
function Sights:note_drawing()
  local adapter, tiles = self.game.adapter, {}
  for y = 0, self.game.console.ROWS - 1 do
    for x = C.DUEL_COLUMNS, adapter.columns - 1 do tiles[adapter.tile(x, y)] = true end
  end
  if tiles[C.TILE_NEURON] then self.unseen[tiles[C.TILE_RIM] and ANATOMY or LAYERS] = nil end
end

function Sights:note_tick()
  local console = self.game.console
  if not self.game:is_duel() then
    self.unseen[MODES[console:byte("rules", C.Rules_mode)] or ARCADE] = nil
    return
  end
  local brain = BRAINS[console:byte("ai_level", C.DUEL_RIVAL)]
  self.unseen[brain or PLAIN_DUEL] = nil
  self.has_new_panel = brain and console:word("round_ticks") == 1
end

function Sights:note_frame()
  if self.has_new_panel then self:note_drawing() end
  self.has_new_panel = false
end

-- In words, or nil if there is nothing.
function Sights:missed()
  local names = {}
  for name in pairs(self.unseen) do names[#names + 1] = name end
  table.sort(names)
  return names[1] and table.concat(names, ", ")
end

return Sights
