// Four sets of keys, by their places on the keyboard, whatever its language.
import { Button } from "./machine.js";

const { up, left, down, right, fire, second } = Button;

/** @type {Record<string, Record<string, number>>} */
const SETS = {
  arrows: {
    ArrowUp: up,
    ArrowLeft: left,
    ArrowDown: down,
    ArrowRight: right,
    Space: fire,
    Enter: fire,
    KeyX: second,
  },
  wasd: { KeyW: up, KeyA: left, KeyS: down, KeyD: right, KeyE: fire, ShiftLeft: fire, KeyQ: second },
  tfgh: { KeyT: up, KeyF: left, KeyG: down, KeyH: right, KeyY: fire, KeyR: second },
  ijkl: { KeyI: up, KeyJ: left, KeyK: down, KeyL: right, KeyO: fire, ShiftRight: fire, KeyU: second },
};
const PAUSE_KEYS = ["KeyP", "Escape"];

/**
 * Shortcuts are the browser's, and so are Enter and Space on a link or a button.
 * @param {KeyboardEvent} event
 */
function isForBrowser(event) {
  const isOnControl = event.target instanceof Element && event.target.matches("a, button");
  return (
    event.ctrlKey || event.metaKey || event.altKey || (isOnControl && ["Enter", "Space"].includes(event.code))
  );
}

/** @param {import("./pads.js").Pads} pads */
export function connectKeyboard(pads) {
  /** @type {Set<string>} */
  const held = new Set();

  function update() {
    for (const [name, keys] of Object.entries(SETS)) {
      pads.set(
        name,
        [...held].reduce((buttons, code) => buttons | (keys[code] ?? 0), 0),
      );
    }
  }

  addEventListener("keydown", (event) => {
    if (isForBrowser(event)) return;
    if (PAUSE_KEYS.includes(event.code) && !event.repeat) pads.tapShared(Button.pause);
    if (!Object.values(SETS).some((keys) => event.code in keys)) return;
    event.preventDefault();
    held.add(event.code);
    update();
  });
  addEventListener("keyup", (event) => {
    held.delete(event.code);
    update();
  });
  addEventListener("blur", () => {
    held.clear(); // their releases will go to another window
    update();
  });
}
