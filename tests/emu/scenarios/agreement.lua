-- Every machine plays the same game as the build machine, and so as every other.
local session = require("session")
local picture = require("picture")

local SEED = 1982

-- The host's grid_hash after each tick of a match's first round.
local function host_hashes(settings)
  local program = (session.images .. "/host/tests/sim/play.bin"):gsub("'", [['\'']])
  local host = assert(io.popen(("'%s' seed=%d rounds=1 wide=0 %s"):format(program, SEED, settings)))
  local hashes = {}
  for ticks, hash in host:read("a"):gmatch("%d+ (%d+) (%d+) %d+ %d+\n") do
    hashes[tonumber(ticks)] = tonumber(hash)
  end
  assert(host:close() and #hashes > 0, "the host's game did not run")
  return hashes
end

-- The seed is the one thing that a player cannot choose.
local function start_seeded(game, plan)
  local console = game.console
  console:watch_call("match_begin_round", function()
    console:poke("match_seed", 0, SEED & 0xff)
    console:poke("match_seed", 1, SEED >> 8)
  end)
  plan.floor, plan.speed = "narrow", "fast"
  game:start(plan)
end

local function expect_agreement(game, plan, settings, ticks)
  local hashes = host_hashes("speed=3 " .. settings)
  plan.humans = 0
  start_seeded(game, plan)
  for tick = 1, math.min(ticks, #hashes - 1) do
    game:expect_equal("the tick", game.ticks, tick)
    game:expect_equal("the hash after tick " .. tick, game.console:word("grid_hash"), hashes[tick])
    game:tick()
  end
end

scenario("the state hashes equal the host's, in Classic", function(game)
  expect_agreement(game, { computers = { "rookie", "hunter", "ace", "champion" } }, "levels=0123", 100)
end)

scenario("the state hashes equal the host's, in Turbo with blasts", function(game)
  expect_agreement(game,
    { mode = "turbo", blast = "on", trail = "vanishes",
      computers = { "champion", "ace", "hunter", "rookie" } },
    "mode=1 blast=1 vanish=1 levels=3210", 100)
end)

scenario("the state hashes equal the host's, in Arcade", { needs = "arcade" }, function(game)
  expect_agreement(game, { mode = "arcade", computers = { "hunter", "hunter", "rookie", "champion" } },
    "arcade=31 levels=1103", 150)
end)

-- The figure changes only with the rules or the open floor's starts, and then on all machines alike.
scenario("the same presses give the same state hash on every machine", function(game)
  start_seeded(game, { humans = 2, mode = "turbo" })
  game:ride { "u.rb.d.t.r..u", "d.l.bu..tl.d." }
  game:expect_equal("the hash", game.console:word("grid_hash"), 30644)
end)

scenario("random memory at power-on gives the same game", { switched_off = true, every_setup = true },
  function(game)
    local function lobby()
      game:open_lobby()
      local rows = picture.of(game.console):match("^" .. ("[^\n]*\n"):rep(22)) -- above any word on records
      game:choose("BACK")
      return rows
    end
    game:switch_on()
    local clean = lobby()
    game.console:power_cycle()
    game.adapter = game.console.adapter
    local state = SEED
    game.adapter.scramble(function()
      state = state * 1103515245 + 12345 & 0x7fffffff
      return state >> 16 & 0xff
    end)
    game:switch_on()
    game:expect_equal("the lobby", lobby(), clean)
    expect_agreement(game, { computers = { "hunter", "champion", "rookie" } }, "levels=130", 20)
  end)
