-- The Plus/4's keys, its colours, and the parts that it reads from its disk.
local C = require("constants")
local parts = require("lib.parts")
local fields = require("fields")

local DUEL = { mode = "duel", rival = "flat" }
local JOY_1, JOY_2, WASD, IJKL = 1, 2, 3, 4

-- ---- Sticks and keys ----

local function key(row, name)
  return fields.find(":ROW" .. row, "^" .. name .. "%A*$")
end

local function hold(game, keys, is_down)
  for _, field in ipairs(keys) do game.console:set_field(field, is_down) end
  game:wait(3)
end

local function strike(game, field)
  hold(game, { field }, true)
  hold(game, { field }, false)
end

local function expect_pads(game, ...)
  for pad, buttons in ipairs { ... } do
    game:expect_equal("pad " .. pad .. "'s buttons", game.console:byte("pads_now", pad - 1), buttons)
  end
end

-- The sticks and the keys come in on the same eight wires.
scenario("both sticks and both groups of keys are told apart when all are held", function(game)
  game:start { humans = 4, speed = "slow" }
  game:press(JOY_1, "up", "fire")
  game:press(JOY_2, "left")
  game:press(WASD, "down")
  game:press(IJKL, "right", "fire")
  game:wait(3)
  expect_pads(game, C.BUTTON_UP | C.BUTTON_FIRE, C.BUTTON_LEFT, C.BUTTON_DOWN, C.BUTTON_RIGHT | C.BUTTON_FIRE)
  game:release(JOY_1, "up", "fire")
  game:press(JOY_2, "fire")
  game:release(IJKL, "right", "fire")
  game:press(WASD, "fire")
  game:wait(3)
  expect_pads(game, 0, C.BUTTON_LEFT | C.BUTTON_FIRE, C.BUTTON_DOWN | C.BUTTON_FIRE, 0)
end)

scenario("SPACE fires, RUN/STOP pauses, and other keys do nothing", function(game)
  game:settle()
  strike(game, key(7, "Space"))
  game:wait_for("W A S D")
  game.pad, game.pads = WASD, { WASD }
  game:settle()
  game:choose("START")
  game:await_round()
  local others = { key(1, "E"), key(1, "Z"), key(2, "X"), key(3, "H"), key(4, "N"), key(7, "CBM") }
  hold(game, others, true)
  expect_pads(game, 0, 0, 0, 0)
  hold(game, others, false)
  -- MAME's keyboard has no ghosts, so this holds the one that L would make.
  local ghost = { key(5, "L"), key(5, "P") }
  hold(game, ghost, true)
  hold(game, ghost, false)
  game:expect_no_text("PAUSED")
  strike(game, key(7, "RUN STOP"))
  game:wait_for("PAUSED")
end)

scenario("an address is typed with the Plus/4's keys", function(game)
  game:open_lobby()
  game:choose("LINK")
  game:choose("ADDRESS")
  game:wait_for("DELETE")
  game:settle()
  for _, field in ipairs {
    key(1, "W"), key(2, "D"), key(3, "H"), key(4, "I"), key(5, "%-"), key(7, "1"), key(5, "%."), key(7, "Q"),
    key(2, "X"), key(0, "INST DEL"), key(5, ":"), key(2, "6"), key(0, "Return"),
  } do
    strike(game, field)
  end
  game:wait_for("EXTRA RIDER")
  game:expect_text(" WDHI-1.Q:6 ")
end)

-- ---- Colours ----

-- The set of colours that the cells with a tile have, and its size.
local function colours_of(game, is_wanted)
  local colours, count = {}, 0
  for cell = 0, C.TED_CELLS - 1 do
    local colour = game.adapter.peek(C.TED_COLOURS_AT + cell)
    if is_wanted(game.adapter.peek(C.TED_TILES_AT + cell)) and not colours[colour] then
      colours[colour], count = true, count + 1
    end
  end
  return colours, count
end

local function only(wanted)
  return function(tile) return tile == wanted end
end

scenario("the logo has over thirty colours, and the scenery is shaded", function(game)
  local _, count = colours_of(game, function(tile) return tile >= C.SLOT_GLYPHS_END end)
  game:expect(count > 30, "the logo has %d colours", count)
  game:start { arena = "comb" }
  for _, tile in ipairs { C.TILE_BORDER, C.TILE_OBSTACLE } do
    game:expect_equal("the shades of tile " .. tile, select(2, colours_of(game, only(tile))), 4)
  end
end)

scenario("the images of the editor's cursor are grey", function(game)
  game:open_lobby()
  game:edit("NEW ARENA")
  game:wait_until("the cursor to blink on", function() return next((colours_of(game, only(C.TILE_LIT)))) end)
  game:expect_equal("their hue", next((colours_of(game, only(C.TILE_LIT)))) & C.TED_HUE, C.TED_GREY)
end)

-- ---- The disk ----

local built, flipped, with_spoilt = parts.built, parts.flipped, parts.with_spoilt

-- The damage that is found late has already been written over the lobby, which must come back.
scenario("a part that is missing, damaged or another build's is named, and the lobby returns", function(game)
  game:arrange(DUEL)
  with_spoilt(game, "BRAINS", function(put)
    local whole = built("BRAINS")
    for _, case in ipairs {
      { nil, "NOT ON THIS DISK" }, { flipped(whole, 4), "ANOTHER VERSION" },
      { flipped(whole, 8000), "DAMAGED" }, { whole:sub(1, 900), "DAMAGED" }, { built("LINK"), "DAMAGED" },
    } do
      put(case[1])
      game:choose("START")
      game:wait_for(case[2])
      game:expect_text("THE BRAINS CANNOT BE READ")
      game:push(1, "fire")
      game:wait_for("GET READY")
      game:settle()
      game:expect_equal("the rival", game:value_of("RIVAL"), "FLAT")
    end
  end)
end)

scenario("with no drive the editor is refused, and a match needs none", function(game)
  game:open_lobby()
  game.adapter.storage.fault("unplugged")
  game:choose("EDITOR")
  game:wait_for("NO DRIVE")
  game:push(1, "fire")
  game:wait_for("GET READY")
  game:choose("START")
  game:await_round()
  game:expect_path(1, "right")
end)

scenario("after the editor the game asks for the lobby's disk", function(game)
  game:open_lobby()
  game:choose("EDITOR")
  game:wait_for("NEW ARENA")
  with_spoilt(game, "LOBBY", function(put)
    put(nil)
    game:choose("BACK")
    game:wait_for("PUT THE GAME DISK")
    game:settle()
  end)
  game:push(1, "fire")
  game:wait_for("GET READY")
end)

-- A part takes a 1541 many seconds, so none may be read twice, or in a round.
scenario("each mode reads only its own part, and what that covered", function(game)
  local files, source = nil, game.console:address("unpacker_source")
  game.console:watch("write", source + 1, source + 1, function() files = files + 1 end)
  game:open_lobby()
  for _, case in ipairs { { "classic", 0 }, { "chip", 0 }, { "arcade", 2 } } do
    files = 0
    game:set("MODE", case[1])
    game:choose("START")
    game:await_round()
    game:tick(3)
    game:quit()
    game:wait_for("GET READY")
    game:settle()
    game:expect_equal("the files for " .. case[1], files, case[2])
  end
end)

scenario("loaded from drive 9, it saves and reads its parts there", { switched_off = true }, function(game)
  game.adapter.drive.device = 9
  game:switch_on()
  game:open_lobby()
  game:save_speed("FAST")
  game:expect(game.adapter.storage.read(0), "nothing was saved")
  game:choose("LINK")
  game:wait_for("USER PORT")
end)
