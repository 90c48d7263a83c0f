-- Working the arena editor with the first stick.
local editor = {}

local TOOLS = { "UNDO", "MIRROR", "RIDE", "SAVE", "BACK" }

-- Once a draft is on the screen. Its check takes a moment to come to a verdict.
function editor:await_draft()
  self:wait_for("UNDO", 30)
  self:wait(45)
  self:settle()
  self.left, self.top, self.width, self.height = self:floor()
end

-- From the lobby: `label` is NEW ARENA, or an arena's name.
function editor:edit(label)
  self.pads = { self.pad }
  self:choose("EDITOR")
  self:choose(label)
  self:await_draft()
end

function editor:move_cursor(x, y)
  for _, axis in ipairs { { "draft_x", x, "left", "right" }, { "draft_y", y, "up", "down" } } do
    for _ = 1, math.abs(axis[2] - self.console:byte(axis[1])) do
      self:push(self.pad, self.console:byte(axis[1]) > axis[2] and axis[3] or axis[4])
    end
    self:expect_equal(axis[1], self.console:byte(axis[1]), axis[2])
  end
end

-- Holds fire from the cursor to a cell.
function editor:stroke(x, y)
  self:press(self.pad, "fire")
  self:wait(3)
  self:move_cursor(x, y)
  self:release(self.pad, "fire")
  self:wait(20)
end

-- Leaves the stick among the tools, unless the tool leads to another screen.
function editor:use_tool(name)
  if self:sees("PUTS IT DOWN") then
    self:wait(20) -- or this might be the second of two taps
    self:push(self.pad, "fire")
  end
  if not self.console:row(0):find(">") then
    self:wait(30) -- fire is ignored until it has rested from the last screen
    self:tap(self.pad, "fire")
    self:wait(6)
    self:push(self.pad, "fire")
  end
  for _ = 1, #TOOLS do
    if self:sees(">" .. name .. "<") then return self:push(self.pad, "fire") end
    self:push(self.pad, "right")
  end
  error(("the stick never comes to %s"):format(name), 0)
end

return editor
