// The console's four pads. A device (a set of keys, a game pad, the touch controls) takes the first
// free one when it is first pressed, so any four can ride together.

/** A fifth device can take over a pad that has lain idle for this many frames. */
const ABANDONED = 30 * 60;

/** @typedef {{device: string | null, held: number, tapped: number, idle: number}} Pad */

export class Pads {
  /** @type {Pad[]} */
  #pads = Array.from({ length: 4 }, () => ({ device: null, held: 0, tapped: 0, idle: 0 }));
  #onPress;

  /** @param {() => void} onPress */
  constructor(onPress) {
    this.#onPress = onPress;
  }

  /**
   * @param {string} device
   * @param {number} buttons all of its buttons that are down
   */
  set(device, buttons) {
    const pad = this.#padOf(device) ?? (buttons ? this.#freePad() : undefined);
    if (!pad) return;
    const pressed = buttons & ~pad.held;
    pad.device = device;
    pad.held = buttons;
    pad.tapped |= pressed;
    if (pressed) this.#onPress();
  }

  /**
   * For a key that all the riders share: it takes no pad, and speaks through the first.
   * @param {number} button
   */
  tapShared(button) {
    this.#pads[0].tapped |= button;
    this.#onPress();
  }

  /** @param {string} device */
  unplug(device) {
    Object.assign(this.#padOf(device) ?? {}, { device: null, held: 0 });
  }

  /** Each pad's buttons for the next frame. A tap that came and went since the last one counts. */
  sample() {
    return this.#pads.map((pad) => {
      const buttons = pad.held | pad.tapped;
      pad.tapped = 0;
      pad.idle = buttons ? 0 : pad.idle + 1;
      return buttons;
    });
  }

  /** @param {string} device */
  #padOf(device) {
    return this.#pads.find((pad) => pad.device === device);
  }

  #freePad() {
    const idlest = this.#pads.reduce((one, other) => (other.idle > one.idle ? other : one));
    return this.#pads.find((pad) => !pad.device) ?? (idlest.idle >= ABANDONED ? idlest : undefined);
  }
}
