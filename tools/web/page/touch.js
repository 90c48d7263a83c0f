// The controls on a touch screen. A thumb can slide from one direction to another without lifting.
import { directionOf } from "./gamepads.js";
import { Button } from "./machine.js";

const DEAD_ZONE = 0.08; // of the cross's width

/**
 * @param {HTMLElement} control
 * @param {PointerEvent} event
 */
function buttonUnder(control, event) {
  const name = /** @type {keyof typeof Button | "cross"} */ (control.dataset.touch);
  if (name !== "cross") return Button[name];
  const { left, top, width, height } = control.getBoundingClientRect();
  return directionOf((event.clientX - left) / width - 0.5, (event.clientY - top) / height - 0.5, DEAD_ZONE);
}

/**
 * @param {import("./pads.js").Pads} pads
 * @param {NodeListOf<HTMLElement>} controls
 */
export function connectTouch(pads, controls) {
  /** @type {Map<HTMLElement, number>} */
  const held = new Map();

  /**
   * @param {HTMLElement} control
   * @param {number} button
   */
  function hold(control, button) {
    held.set(control, button);
    control.dataset.held = Object.entries(Button).find(([, bit]) => bit === button)?.[0] ?? "";
    pads.set(
      "touch",
      [...held.values()].reduce((all, one) => all | one),
    );
  }

  for (const control of controls) {
    control.addEventListener("pointerdown", (event) => {
      control.setPointerCapture(event.pointerId);
      hold(control, buttonUnder(control, event));
    });
    control.addEventListener("pointermove", (event) => {
      if (control.hasPointerCapture(event.pointerId)) hold(control, buttonUnder(control, event));
    });
    control.addEventListener("lostpointercapture", () => hold(control, 0));
    control.addEventListener("contextmenu", (event) => event.preventDefault()); // a long press is a boost
  }
}
