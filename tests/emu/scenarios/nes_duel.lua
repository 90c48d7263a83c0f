-- A duel's screen, whose panel has a way of its own to the video chip.
local C = require("constants")
local inks = require("lib.nes_inks")
local Pace = require("lib.pace")

local PANEL_LEFT = C.DUEL_COLUMNS

local function both_ride(console)
  return console:byte("rider_alive") ~= 0 and console:byte("rider_alive", 1) ~= 0
end

-- Rides round after round, until is_enough() says so after a tick.
local function ride_until(game, is_enough)
  for _ = 1, 200 do
    game:dodge(1, 1)
    if not both_ride(game.console) then
      game:expect_result("")
      game:next_round()
    end
    if is_enough() then return end
  end
  game:expect(false, "200 ticks were not enough")
end

local function is_in_panel(cell)
  return cell.x >= PANEL_LEFT
end

-- Real overrules are too rare to wait for, so some moves are made to look like one.
local function feign_overrules(console, every)
  local move = console:address("brain_move")
  console:watch("write", move, move, function(_, side)
    if console:word("round_ticks") % every == 2 then console:poke("brain_pick", 0, (side + 1) % 3) end
  end)
end

scenario("the live panel has each lamp in its ink, and an overrule in amber", { region = 1 }, function(game)
  local screen, ticks, ambers = inks.watch(game), 0, 0
  game:start { mode = "duel", rival = "deep+search", wins = 9 }
  feign_overrules(game.console, 10)
  ride_until(game, function()
    game:wait(2)
    ticks, ambers = ticks + 1, ambers + (inks.expect(game, screen, is_in_panel)[inks.AMBER] or 0)
    return ticks == 20
  end)
  game:expect(ambers > 0, "nothing was amber")
end)

scenario("a brain that crashes turns red, but the words about it do not", { region = 1 }, function(game)
  local console, screen = game.console, inks.watch(game)
  game:start { mode = "duel", rival = "deep" }
  console:watch_call("recording_keep", function() -- round and round, into its own wall
    console:poke("rider_intent", 1, (console:byte("rider_heading", 1) + 1) % 4)
  end)
  game:expect_result("ORANGE WINS")
  game:expect(inks.expect(game, screen)[inks.RED], "nothing is red")
end)

scenario("the inspector's pages keep their inks, and have patterns enough", { region = 2 }, function(game)
  local screen = inks.watch(game)
  local function push(button)
    game:push(1, button)
    return inks.expect(game, screen)
  end
  game:start { mode = "duel", rival = "deep+search" }
  ride_until(game, function() return game.console:word("round_ticks") >= 10 end)
  push("pause")
  for _, button in ipairs { "up", "up", "up", "up", "left", "down", "down", "down", "down", "down" } do
    game:expect(push(button)[inks.AMBER], "nothing is amber")
  end
  push("fire")
  for _, item in ipairs { "DRAWING", "HELP" } do
    game:move_to(item)
    push("fire")
  end
  push("fire")
  game:choose("RESUME")
  game:expect_result("")
  inks.expect(game, screen)
  game:expect(game.console:byte("patterns_next") ~= 0, "the screen has used every pattern")
end)

scenario("a live panel keeps within the blank, and never holds up the game or its riders", function(game)
  local NTSC_BLANK, NMI_LATENCY, TICKS = 2273, 7, 40
  local MOST_QUEUED = 5 * 8 -- the blocks round its amber lamps
  local console, latest, shown = game.console, 0, 0
  local began, interrupted, queue_end
  local frame_count = console:address("frame_count")
  game:start { mode = "duel", rival = "deep+search", wins = 9 }
  feign_overrules(console, 3)
  local pace = Pace.watch(console)
  console:watch("read", 0xfffa, 0xfffa, function() interrupted = console:cycles() - 5 end)
  console:watch("write", 0x2001, 0x2001, function(_, mask) -- a lit blank's last write
    if mask ~= 0 then latest = math.max(latest, console:cycles() - interrupted) end
  end)
  console:watch_call("recording_keep", function() began = true end)
  console:watch("write", frame_count, frame_count, function()
    local is_due = began and both_ride(console)
    began = false
    if not is_due then return end
    shown = shown + 1
    game.adapter.look_again()
    for seat = 0, 1 do
      game:expect_cell(console:byte("rider_x", seat), console:byte("rider_y", seat), "head")
    end
  end)
  console:watch_call("panel_think", function() queue_end = console:byte("ring_sent") end)
  console:watch_span("panel_think", function()
    local queued = (console:byte("ring_sent") - queue_end) % 256
    game:expect(console:word("round_ticks") == 0 or queued <= MOST_QUEUED, "lamps queued %d bytes", queued)
  end)
  ride_until(game, function() return shown >= TICKS end)
  game:expect(pace.late == 0, "%s", pace.first_late)
  game:expect(latest > NTSC_BLANK * 0.8, "the panel never filled a blank: %d cycles", latest)
  game:expect(latest + NMI_LATENCY < NTSC_BLANK, "a write came %d cycles into the blank", latest)
end)

scenario("a duel's floor and panel show on a television that hides eight pixels a side", function(game)
  local HIDDEN, WIDTH, HEIGHT = 8, 256, 240
  local adapter, screen = game.adapter, game.console.screen
  game:start { mode = "duel", rival = "deep+search" }
  game:tick(2)
  for x = 1, adapter.columns - 1 do
    for _, y in ipairs { 0, game.height - 1 } do
      local left, top, width, height = adapter.cell(x, y)
      game:expect(left >= HIDDEN and left + width <= WIDTH - HIDDEN and top >= HIDDEN
        and top + height <= HEIGHT - HIDDEN, "the cell at %d, %d is hidden", x, y)
    end
  end
  game:expect_text("SETTLE")
  game.console:develop()
  local border, black = adapter.cell(game.width, 0) + 7, screen:pixel(0, 0)
  for y = select(2, adapter.cell(1, 0)), select(2, adapter.cell(1, game.height)) do
    game:expect(screen:pixel(border, y) ~= black, "the right border has a gap in line %d", y)
    for x = WIDTH - HIDDEN, WIDTH - 1 do
      game:expect(screen:pixel(x, y) == black, "the pixel at %d, %d is lit, but hidden", x, y)
    end
  end
end)
