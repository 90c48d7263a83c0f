-- The keys and game pads of `make run`, in MAME's names. Each machine's adapter says which of its
-- pads they work.
return {
  keys = {
    { name = "arrows", label = "arrows, Space", second_label = "X",
      up = "UP", down = "DOWN", left = "LEFT", right = "RIGHT", fire = "SPACE", second = "X", pause = "P" },
    { name = "wasd", label = "W A S D, left Shift", second_label = "Q",
      up = "W", down = "S", left = "A", right = "D", fire = "LSHIFT", second = "Q" },
    { name = "ijkl", label = "I J K L, right Shift", second_label = "U",
      up = "I", down = "K", left = "J", right = "L", fire = "RSHIFT", second = "U" },
  },
  game_pad = {
    up = { "YAXIS_UP_SWITCH", "HAT1UP" },
    down = { "YAXIS_DOWN_SWITCH", "HAT1DOWN" },
    left = { "XAXIS_LEFT_SWITCH", "HAT1LEFT" },
    right = { "XAXIS_RIGHT_SWITCH", "HAT1RIGHT" },
    fire = { "BUTTON1" },
    second = { "BUTTON2" },
    pause = { "START", "BUTTON8" },
  },
  legend = "Enter is fire too. P pauses. Alt and Enter fills the screen. Esc quits.",
}
