// The NES's 64 colours, decoded from the levels of its video signal. jsnes's own turn orange into yellow.

/** Volts, for each of the four brightnesses. A colour is a square wave between the two. */
const LOW = [0.35, 0.518, 0.962, 1.55];
const HIGH = [1.094, 1.506, 1.962, 1.962];
const BLACK = LOW[1];
const WHITE = HIGH[3];

/** As a television's knobs would be set. */
const SATURATION = 0.5;
const TINT_DEGREES = -15;

/**
 * @param {number} colour
 * @returns {number} 0xBBGGRR
 */
function decode(colour) {
  const hue = colour & 15;
  const brightness = colour >> 4;
  if (hue > 13) return 0;
  const low = (hue === 0 ? HIGH : LOW)[brightness];
  const high = (hue === 13 ? LOW : HIGH)[brightness];
  const y = ((low + high) / 2 - BLACK) / (WHITE - BLACK);
  const chroma = (SATURATION * (high - low)) / (WHITE - BLACK);
  const angle = (((hue - 2) * 30 + TINT_DEGREES) * Math.PI) / 180;
  const u = chroma * Math.cos(angle);
  const v = chroma * Math.sin(angle);
  return [y + 2.032 * u, y - 0.395 * u - 0.581 * v, y + 1.14 * v].reduce(
    (word, level) => (word << 8) | Math.round(255 * Math.min(Math.max(level, 0), 1)),
    0,
  );
}

export const PALETTE = Uint32Array.from({ length: 64 }, (_, colour) => decode(colour));
