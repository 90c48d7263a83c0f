-- The XL's disk, whose game runs with the OS switched out.
local PORTB, OS_ON = 0xd301, 0x01

scenario("the XL's disk saves, reads the brains with no byte lost from the serial line, and outlasts RESET",
  { setup = "xl-64k", region = 1 }, function(game)
    local overruns = game.adapter.firmware.overruns
    game:open_lobby()
    game:save_speed("FAST")
    game:set("MODE", "duel")
    game:set("RIVAL", "deep")
    game:choose("START")
    game:await_round()
    game:expect_text("SETTLE")
    game:quit()
    game:wait_for("GET READY", 30)
    game:settle()
    game:expect_equal("the reads that lost a byte", game.adapter.firmware.overruns - overruns, 0)
    local commands = game.adapter.drive.commands
    game.adapter.press_reset()
    game:wait_for("PRESS FIRE")
    game:expect(game.adapter.drive.commands - commands < 20, "the game was loaded again")
    game:open_lobby()
    game:set("MODE", "classic")
    game:choose("OPTIONS")
    game:expect_equal("the speed", game:value_of("SPEED"), "FAST")
  end)

scenario("the XL's disk says that it needs 64K", { setup = "xl-64k", region = 2, switched_off = true },
  function(game)
    local bus = game.console.cpu.spaces["program"]
    local no_ram = bus:install_write_tap(PORTB, PORTB, "no RAM under the OS", function(_, bits)
      return bits | OS_ON
    end)
    game:wait_seconds(0.5)
    no_ram:remove()
    game:expect(game.adapter.loader_says("NEEDS 64K"), "the loader has not refused")
  end)
