-- Duel mode on each machine. tests/ui holds the panel to the brain's values.
local C = require("constants")
local session = require("session")
local picture = require("picture")
local Pace = require("lib.pace")

local TICKS = 50

local function host_hashes(seed, headings)
  local program = (session.images .. "/host/tests/sim/duel.bin"):gsub("'", [['\'']])
  local host = assert(io.popen(("'%s' %d %d %s"):format(program, seed, C.LEVEL_DEEP_SEARCH, headings)))
  local hashes = host:read("a")
  assert(host:close(), "the host's duel did not run")
  return hashes
end

local function count_tiles(game, first, last)
  local count = 0
  for y = 0, game.console.ROWS - 2 do
    for x = picture.DUEL_COLUMNS, game.adapter.columns - 1 do
      local tile = game.adapter.tile(x, y)
      if tile >= first and tile <= last then count = count + 1 end
    end
  end
  return count
end

local function expect_true_neurons(game)
  local console = game.console
  for neuron = 0, C.MAX_NEURONS - 1 do
    local activity = console:byte("neuron_activity", neuron)
    game:expect_equal(("the size of neuron %d, at %d"):format(neuron, activity),
      game.adapter.tile(console:byte("lamp_x", neuron), console:byte("lamp_y", neuron)) - picture.NEURON,
      activity == 0 and 0 or math.min(activity // 5 + 1, 3))
  end
end

scenario("a brain plays the host's moves, and with its panel live no tick is late", function(game)
  local console = game.console
  local pace = Pace.watch(console)
  game:start { mode = "duel", rival = "deep+search" }
  local headings, hashes, looks = "", "", {}
  repeat
    headings = headings .. console:byte("rider_heading")
    hashes = hashes .. console:word("grid_hash") .. "\n"
    looks[count_tiles(game, picture.NEURON, picture.NEURON)] = true
    game:dodge(1, 1)
  until game.ticks > TICKS or game:count("head") < 2
  game:expect_equal("the hashes", hashes, host_hashes(console:word("match_seed"), headings))
  game:expect(#headings > 10 and next(looks, (next(looks))), "the panel stood still for %d ticks", #headings)
  game:expect(pace.late == 0, "%s", pace.first_late)
end)

scenario("a slow duel looks further, and no tick is late", { region = 1 }, function(game)
  local pace = Pace.watch(game.console)
  local widest = 0
  game:start { mode = "duel", rival = "deep+search", speed = "slow" }
  repeat
    widest = math.max(widest, game.console:byte("tree_cap"))
    game:dodge(1, 1)
  until game.ticks > TICKS // 2 or game:count("head") < 2
  game:expect(widest >= C.TREE_TERRITORY_CAP, "the look-ahead counted only %d cells", widest)
  game:expect(pace.late == 0, "%s", pace.first_late)
end)

scenario("paused, a brain can be inspected, and the rest of the game is whole afterwards",
  { region = 1 }, function(game)
    game:start { mode = "duel", rival = "deep" }
    game:expect_text("WON 0 LOST 0 DRAWN 0")
    game:tap(1, "pause")
    game:wait_for("PAUSED")
    game:settle()
    expect_true_neurons(game)
    local sweeps = tonumber(game:read("SWEEP %d/(%d)"))
    game:push(1, "left")
    game:expect_text(("SWEEP %d/%d"):format(sweeps - 1, sweeps))
    expect_true_neurons(game)

    game:push(1, "down")
    game:expect_text("LAYER 1, NEURON 1")
    game:expect_text("SILENCED:")
    game:expect_equal("the cursors", count_tiles(game, picture.CURSOR, picture.CURSOR), 1)
    game:expect(picture.of(game.console):find("#[^#\n]*[+-][^#\n]*#"), "the arena has no receptive field")

    game:push(1, "fire")
    game:expect(count_tiles(game, picture.RIM, picture.RIM + 7) > 10, "the anatomy has no outline")
    game:choose("DRAWING")
    game:expect_equal("the outline of the layers", count_tiles(game, picture.RIM, picture.RIM + 7), 0)
    expect_true_neurons(game)
    game:choose("HELP")
    game:expect_text("EACH DOT IS A NEURON")
    game:push(1, "fire")
    game:choose("QUIT")

    game:wait_for("GET READY")
    game:set("RIVAL", "champion")
    game:choose("START")
    game:await_round()
    game:crash(1)
    game:expect_result("CYAN WINS THE ROUND")
    game:expect_scores(0, 1)
  end)

scenario("the record against a brain outlasts power-off", { needs = "storage", region = 2 }, function(game)
  game:start { mode = "duel", rival = "flat+search", wins = 1 }
  game:crash(1)
  game:expect_result("CYAN WINS THE MATCH")
  game:push(1, "fire")
  game:power_cycle()
  game:start()
  game:expect_text("WON 0 LOST 1 DRAWN 0")
end)
