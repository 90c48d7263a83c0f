// Game pads, by the buttons' numbers in the standard mapping.
import { Button } from "./machine.js";

const { up, left, down, right, fire, second, pause } = Button;

/** @type {Record<number, number>} */
const BUTTONS = { 0: fire, 1: second, 2: second, 3: fire, 9: pause, 12: up, 13: down, 14: left, 15: right };
const DEAD_ZONE = 0.5;

/**
 * The nearest of the four directions, or none.
 * @param {number} x
 * @param {number} y
 * @param {number} deadZone
 */
export function directionOf(x, y, deadZone) {
  if (Math.hypot(x, y) < deadZone) return 0;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? left : right;
  return y < 0 ? up : down;
}

/** Absent without HTTPS in some browsers, and forbidden in some frames. */
function pluggedIn() {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

/**
 * Returns a function that reads them: game pads send no events for their buttons.
 * @param {import("./pads.js").Pads} pads
 */
export function connectGamepads(pads) {
  addEventListener("gamepaddisconnected", (event) => pads.unplug(`game pad ${event.gamepad.index}`));
  return () => {
    for (const gamepad of pluggedIn()) {
      if (!gamepad) continue;
      const [x = 0, y = 0] = gamepad.axes;
      const buttons = gamepad.buttons.reduce(
        (all, button, number) => all | (button.pressed ? (BUTTONS[number] ?? 0) : 0),
        directionOf(x, y, DEAD_ZONE),
      );
      pads.set(`game pad ${gamepad.index}`, buttons);
    }
  };
}
