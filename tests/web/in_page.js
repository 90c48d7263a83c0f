// What the tests put into the page. Each function is sent as text, so it can use nothing of this file.

/** Gives the tests the display's clock, so that nothing depends on how fast the test machine is. */
export function takeOverDisplay() {
  let next;
  let time = 0;
  window.requestAnimationFrame = (callback) => {
    next = callback;
  };
  window.refreshDisplay = (count, hertz) => {
    for (let refresh = 0; refresh < count; ++refresh) {
      time += 1000 / hertz;
      next(time);
    }
  };
}

/**
 * The lines of text on the canvas, top first, found by the shapes of the game's font wherever they are.
 * `font` has the eight rows of each glyph.
 */
export function readCanvas(font) {
  const canvas = document.querySelector("canvas");
  const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const halves = (rows, at, step) =>
    [0, 4].map((top) => [0, 1, 2, 3].reduce((key, row) => (key << 8) | rows[at + (top + row) * step], 0));
  const glyphs = new Map();
  font.forEach((rows, code) => {
    glyphs.set(halves(rows, 0, 1).join(), String.fromCharCode(code < 32 ? code + 64 : code));
  });
  const tops = new Set(font.map((rows) => halves(rows, 0, 1)[0]));

  const eightPixels = new Uint8Array(width * height); // from each pixel rightwards, a bit each
  for (let at = eightPixels.length - 1, bits = 0; at >= 0; --at) {
    bits = (bits >> 1) | (data[at * 4] | data[at * 4 + 1] | data[at * 4 + 2] ? 0x80 : 0);
    eightPixels[at] = bits;
  }
  const lines = [];
  for (let y = 0; y <= height - 8; ++y) {
    for (let left = 0; left < 8; ++left) {
      let line = "";
      for (let at = y * width + left; at <= (y + 1) * width - 8; at += 8) {
        const top =
          (eightPixels[at] << 24) |
          (eightPixels[at + width] << 16) |
          (eightPixels[at + 2 * width] << 8) |
          eightPixels[at + 3 * width];
        if (!top && !eightPixels[at + 5 * width]) line += " ";
        else line += (tops.has(top) && glyphs.get(halves(eightPixels, at, width).join())) || "~";
      }
      if (/[A-Z]{2}/.test(line)) lines.push(line.trim());
    }
  }
  return lines;
}

/** Plugs in four game pads, whose buttons and sticks the tests set in `gamepads`. */
export function plugInGamepads() {
  window.gamepads = [0, 1, 2, 3].map((index) => ({
    index,
    axes: [0.1, -0.2],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  }));
  navigator.getGamepads = () => window.gamepads;
}

/** Notes in `heard` each batch of sound that is started. */
export function listen() {
  const start = AudioBufferSourceNode.prototype.start;
  window.heard = [];
  AudioBufferSourceNode.prototype.start = function (time) {
    const samples = this.buffer.getChannelData(0);
    window.heard.push({
      time,
      seconds: this.buffer.duration,
      swing: Math.max(...samples) - Math.min(...samples),
    });
    start.call(this, time);
  };
}

export function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}
