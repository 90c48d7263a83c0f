-- The arena editor, from one stick. tests/ui/editor.c has its finer points, and tests/ui/shelf.c cuts
-- its saves at every byte.
local C = require("constants")

local function open_new_arena(game)
  game:open_lobby()
  game:edit("NEW ARENA")
end

-- Three cells in a row, which the mirror makes twelve.
local function draw_bar(game, y)
  game:move_cursor(12, y)
  game:stroke(10, y)
end

local function expect_bar(game, y)
  local margin = (game.width - C.ARENA_NARROW) // 2
  for _, x in ipairs { margin + 11, game.width - margin - 10 } do
    game:expect_cell(x, y, "obstacle")
    game:expect_cell(x, game.height + 1 - y, "obstacle")
  end
end

-- The cursor and its images hide the cells that they are on.
local function count_walls(game)
  game:move_cursor(game.console:byte("draft_x"), game.console:byte("draft_y") + 1)
  return game:count("obstacle")
end

local function save(game)
  game:use_tool("SAVE")
  game:wait_for("NAME IT", 20)
  game:push(1, "fire")
end

local function save_new_bar(game)
  open_new_arena(game)
  draw_bar(game, 9)
  save(game)
  game:await_draft()
end

local function reopen(game, name)
  game:power_cycle()
  game:open_lobby()
  game:edit(name)
end

scenario("the editor draws in a mirror, undoes, and rides the arena at once", { needs = "editor" },
  function(game)
    open_new_arena(game)
    draw_bar(game, 9)
    game:expect_equal("the walls", count_walls(game), 12)
    game:use_tool("MIRROR")
    game:wait_for("TWO-WAY")
    game:push(1, "down")
    draw_bar(game, 7)
    game:expect_equal("the walls", count_walls(game), 18)
    game:use_tool("UNDO")
    game:wait(20)
    game:expect_equal("the walls after UNDO", game:count("obstacle"), 12)
    game:use_tool("RIDE")
    game:await_round()
    expect_bar(game, 9)
    game:expect_equal("the riders", game:count("head"), 2)
    game:crash(1)
    game:expect_result("CYAN WINS")
    game:push(1, "fire")
    game:await_draft()
    expect_bar(game, 9)
  end)

scenario("the editor marks a walled-in start, and will not save it", { needs = "editor" }, function(game)
  open_new_arena(game)
  game:move_cursor(12, 11)
  game:stroke(12, 1)
  game:wait_for("IS WALLED IN")
  game:use_tool("SAVE")
  game:expect_text("IS WALLED IN")
  game:use_tool("BACK")
  game:expect_text("IT HAS NOT BEEN SAVED")
  game:choose("GO ON DRAWING")
  game:await_draft()
  game:use_tool("UNDO")
  game:use_tool("SAVE")
  game:wait_for("NAME IT", 20)
end)

scenario("the editor's arena outlasts power-off, and is in the lobby", { needs = { "editor", "storage" } },
  function(game)
    open_new_arena(game)
    draw_bar(game, 9)
    game:use_tool("BACK")
    game:choose("SAVE IT")
    game:wait_for("NAME IT", 20)
    game:push(1, "up")
    game:push(1, "fire")
    game:wait_for("DELETE ONE", 30)
    game:power_cycle()
    game:start { arena = "brena 1" }
    expect_bar(game, 9)
  end)

for _, fault in ipairs { { "protected", "PROTECTED" }, { "full", "NO ROOM" } } do
  scenario(("a %s disk costs the editor nothing that was saved"):format(fault[1]),
    { needs = { "editor", fault[1] .. " storage" } }, function(game)
      save_new_bar(game)
      game:push(1, "down")
      draw_bar(game, 7)
      game.adapter.storage.fault(fault[1])
      save(game)
      game:wait_for(fault[2], 30)
      game:expect_text("UNTIL POWER-OFF")
      reopen(game, "ARENA 1")
      game:expect_equal("the walls", game:count("obstacle"), 12)
    end)
end

scenario("a save of the editor's that is cut off leaves the older arena",
  { needs = { "editor", "cut storage" } }, function(game)
    save_new_bar(game)
    draw_bar(game, 7)
    game:use_tool("SAVE")
    game:wait_for("NAME IT", 20)
    game:settle()
    game.adapter.storage.fault("cut", C.STORAGE_SHORT_SIZE // 2)
    game:tap(1, "fire")
    game:wait_until("the power to fail", game.adapter.storage.is_cut)
    reopen(game, "ARENA 1")
    game:expect_equal("the walls", game:count("obstacle"), 12)
  end)
