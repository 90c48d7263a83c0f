-- The PC Engine's own hardware.
local C = require("constants")
local fields = require("fields")
local BORDER = require("picture").BORDER

local BUTTONS = { "up", "down", "left", "right", "fire", "second", "pause" }
local VIDEO, COLOUR_DATA, PAD_PORT = 0x1fe000, 0x1fe404, 0x1ff000 -- on the bus
local VIDEO_MIRROR = VIDEO + 0x200 -- the port's way to the video chip, clear of the zero page
local BLANK_CYCLES = (263 - 224) * 455
local SETTLING_CYCLES = 9

-- Returns a function that gives the changes queued for the game since it was last called, as
-- "pad:buttons ...". It waits long enough for the game to have taken them.
local function watch_changes(game)
  local console, changes = game.console, {}
  local buttons = console:address("pad_buttons")
  console:watch("write", buttons, buttons, function(_, byte)
    changes[#changes + 1] = ("%d:%d"):format(console:byte("pad_number") + 1, byte)
  end)
  return function()
    game:wait(20)
    local text = table.concat(changes, " ")
    changes = {}
    return text
  end
end

scenario("each button reaches the game once, from its own pad alone", { every_setup = true }, function(game)
  local changes = watch_changes(game)
  for pad in ipairs(game.adapter.pads) do
    for _, button in ipairs(BUTTONS) do
      game:tap(pad, button)
      game:expect_equal(button, changes(), ("%d:%d %d:0"):format(pad, C["BUTTON_" .. button:upper()], pad))
    end
  end
end)

scenario("four pads that press as one are not taken for one pad", function(game)
  local changes = watch_changes(game)
  for pad = 1, 4 do game:press(pad, "fire") end
  game:expect_equal("the presses", changes(), "1:16 2:16 3:16 4:16")
end)

scenario("a lone pad that changes during a scan is still one pad", { setup = "one-pad" }, function(game)
  local changes = watch_changes(game)
  local reads, first_pressed, last_pressed = 0, 0, 0
  local tap = game.console.cpu.spaces["program"]:install_read_tap(PAD_PORT, PAD_PORT, "pad", function(_, byte)
    reads = reads + 1
    return reads >= first_pressed and reads <= last_pressed and byte & ~1 or byte -- up, and button I
  end)
  local READS_A_FRAME, seen = 24, {}
  for read = READS_A_FRAME, 1, -1 do
    reads, first_pressed, last_pressed = 0, read, 2 * READS_A_FRAME + read
    seen[#seen + 1] = changes()
  end
  tap:remove()
  for _, text in ipairs(seen) do
    game:expect(text:find("1:17") and not text:find("[2-4]:"), "the game saw '%s'", text)
  end
end)

scenario("a multitap that starts again after its fifth socket still has four pads", function(game)
  local READS_A_SCAN, changes, reads, first_socket = 12, watch_changes(game), 0, {}
  local tap = game.console.cpu.spaces["program"]:install_read_tap(PAD_PORT, PAD_PORT, "pad", function(_, byte)
    local read = reads % READS_A_SCAN
    reads, first_socket[read] = reads + 1, byte
    return first_socket[read - (READS_A_SCAN - 2)] or byte
  end)
  for pad = 1, 4 do game:tap(pad, "fire") end
  local seen = changes()
  tap:remove()
  game:expect_equal("the presses", seen, "1:16 1:0 2:16 2:0 3:16 3:0 4:16 4:0")
end)

scenario("a six-button pad's extra buttons do nothing", { setup = "six-button" }, function(game)
  local changes = watch_changes(game)
  for _, name in ipairs { "III", "IV", "V", "VI" } do
    game.console:set_field(fields.find(":ctrl:avenue_pad_6:BUTTONS_1", " " .. name .. "$"), true)
  end
  for _ = 1, 2 do -- it may show either half first, and one more pulse on CLR swaps them
    game:expect_equal("the presses", changes(), "")
    game:tap(1, "left")
    game:expect_equal("the presses", changes(), "1:4 1:0")
    game.adapter.poke(PAD_PORT, 1)
    game.adapter.poke(PAD_PORT, 3)
  end
end)

scenario("the pads get time to settle, and colours change only in the vertical blank", function(game)
  local console = game.console
  local blank_began, selected = console:cycles(), 0
  local latest_colour, soonest_read = -1, math.huge
  game:start { computers = 3 }
  console:watch("read", VIDEO_MIRROR, VIDEO_MIRROR, function() blank_began = console:cycles() end)
  console:watch("write", COLOUR_DATA, COLOUR_DATA + 1, function()
    latest_colour = math.max(latest_colour, console:cycles() - blank_began)
  end)
  console:watch("write", PAD_PORT, PAD_PORT, function() selected = console:cycles() end)
  console:watch("read", PAD_PORT, PAD_PORT, function()
    soonest_read = math.min(soonest_read, console:cycles() - selected)
  end)
  game:tick(5)
  game:expect(latest_colour > 0 and latest_colour < BLANK_CYCLES,
    "a colour changed at cycle %d", latest_colour)
  game:expect(soonest_read >= SETTLING_CYCLES and soonest_read < 100,
    "a pad was read after %s cycles", soonest_read)
end)

scenario("no code in the frame interrupt looks for the zero page where the chips are", function(game)
  local stray
  for _, access in ipairs { "read", "write" } do
    game.console:watch(access, VIDEO, VIDEO_MIRROR - 1, function(address)
      stray = stray or ("a %s of $%04x"):format(access, address - VIDEO)
    end)
  end
  game:start { mode = "turbo" }
  game:ride { "bt" }
  game:crash(1)
  game:expect_result("WINS THE ROUND")
  game:expect(not stray, "%s in absolute mode", stray)
end)

-- The cells of the floor that the sprites are centred on, as "x,y" in the order of the seats.
local function headlights(game)
  local sprites, cells = game.adapter.saved_item(":huc6270", "m_sat"), {}
  game:wait(1) -- the video chip fetches its sprites a frame after they are written
  for sprite = 3, 0, -1 do
    local x, y = (sprites:read(sprite * 4 + 1) - 20) / 8, (sprites:read(sprite * 4) - 64) / 8
    if y < game.console.ROWS then cells[#cells + 1] = ("%g,%g"):format(x - game.left, y - game.top) end
  end
  return table.concat(cells, " ")
end

local function heads(game)
  local cells = {}
  for seat = 1, 4 do
    local head = game:rider(seat)
    cells[#cells + 1] = head and ("%d,%d"):format(head.x, head.y)
  end
  return table.concat(cells, " ")
end

scenario("a headlight follows each head and goes out at a crash, which jolts the picture", function(game)
  local scroll = game.adapter.saved_item(":huc6270", "m_bxr")
  game:start { humans = 4 }
  game:expect_equal("the headlights", headlights(game), heads(game))
  game:expect_equal("the scroll", scroll:read(0), 0)
  game:crash(1)
  game:wait_until("a jolt", function() return scroll:read(0) ~= 0 end, 0.2)
  game:tick(3)
  game:expect_equal("the riders", game:count("head"), 3)
  game:expect_equal("the headlights", headlights(game), heads(game))
  game:expect_equal("the scroll", scroll:read(0), 0)
end)

scenario("a duel's border lies in the top margin, and a head in row 0 keeps its headlight", function(game)
  local function margin()
    local tiles = {}
    for x = 1, game.adapter.columns do tiles[x] = game.adapter.tile(x - 1, -1) == BORDER and "#" or " " end
    return table.concat(tiles):match("^(.-) *$")
  end
  game:start { mode = "duel", rival = "deep" }
  game:expect_equal("the margin", margin(), ("#"):rep(game.width + 2))
  game:tap(1, "up")
  repeat game:tick() until game:rider(1).y == 1
  game:expect_equal("the headlights", headlights(game), heads(game))
  game:quit()
  game:wait_for("GET READY")
  game:expect_equal("the margin", margin(), "")
end)

scenario("random memory leaves no trace in the video chips", { switched_off = true }, function(game)
  local MEMORIES = { m_vram = ":huc6270", m_sat = ":huc6270", m_palette = ":huc6260" }
  local function title()
    local contents = {}
    game.console:boot()
    game:wait_until("the same frame", function() return game.console:byte("frame_count") == 100 end)
    for name, device in pairs(MEMORIES) do
      local item = game.adapter.saved_item(device, name)
      contents[name] = item:read_block(0, item.count * item.size)
    end
    return contents
  end
  local clean = title()
  math.randomseed(1)
  game.adapter.scramble(function() return math.random(0, 255) end)
  for name, bytes in pairs(title()) do game:expect(bytes == clean[name], "%s differs", name) end
end)
