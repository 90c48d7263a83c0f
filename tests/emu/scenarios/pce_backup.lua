-- The backup RAM, which other games share. tests/pce cuts a save at every write.
local OTHER, OTHERS_DATA = "OTHER GAME", ("saved"):rep(50)

local function save_twice_and_switch_off(game)
  game:open_lobby()
  game:save_speed("SLOW")
  game:save_speed("FAST")
  game:power_cycle()
  game:expect_equal("the speed", game:saved_speed(), "FAST")
  for _, name in ipairs { "LIGHTWALLA", "LIGHTWALLB" } do
    game:expect(select(2, game.adapter.storage.entry(name)), "%s is not a whole entry", name)
  end
end

scenario("another game's backup entry stays whole", function(game)
  game.adapter.storage.put_entry(OTHER, OTHERS_DATA)
  save_twice_and_switch_off(game)
  local data, is_whole = game.adapter.storage.entry(OTHER)
  game:expect(data == OTHERS_DATA and is_whole, "the other game's entry has changed")
  game.adapter.storage.put_entry(OTHER, nil)
end)

scenario("unformatted backup RAM is formatted by the first save", { switched_off = true }, function(game)
  game.adapter.storage.fill(("\x5a\xff\x01"):rep(700))
  game:switch_on()
  game:expect_no_text("DAMAGED")
  save_twice_and_switch_off(game)
end)

scenario("with no backup RAM, records last until power-off", { switched_off = true }, function(game)
  game.adapter.storage.fault("unfitted")
  game:switch_on()
  game:open_lobby()
  game:save_speed("FAST")
  game:choose("RECORDS")
  game:expect_equal("the game's status", game.console:byte("records_status"), 2) -- STORAGE_NONE
  game:power_cycle()
  game:expect_equal("the speed", game:saved_speed(), "NORMAL")
end)

scenario("backup RAM is used at the slow clock, and locked afterwards", function(game)
  local storage, item = game.adapter.storage, game.adapter.saved_item
  local slowness, locked = item(":maincpu", "m_clocks_per_cycle"), item(":pce_cd", "m_bram_locked")
  local uses = 0
  for _, access in ipairs { "read", "write" } do
    game.console:watch(access, storage.FIRST, storage.LAST, function()
      uses = uses + 1
      game:expect_equal("the clock's divider", slowness:read(0), 4)
    end)
  end
  game:open_lobby()
  game:save_speed("FAST")
  game:expect(uses > 0, "the backup RAM was not used")
  game:expect_equal("the clock's divider", slowness:read(0), 1)
  game:expect_equal("the lock", locked:read(0), 1)
end)
