// Keeps the cartridge's battery RAM in the browser.
import { BATTERY_SIZE } from "./machine.js";

const KEY = "lightwall.nes.battery";
const BLOCKED = "This browser will not store records, so they last only until you leave the page.";
const DAMAGED = "The records in this browser were damaged, so the game starts afresh.";

export class Records {
  /** @type {string | null} What was stored when this page last read or wrote it. */
  #known = null;
  #tell;

  /** @param {(trouble: string) => void} tell is given "" once a save has worked */
  constructor(tell) {
    this.#tell = tell;
  }

  load() {
    this.#known = this.#stored();
    try {
      localStorage.setItem(`${KEY}.trial`, "");
      localStorage.removeItem(`${KEY}.trial`);
    } catch {
      this.#tell(BLOCKED);
    }
    if (this.#known === null) return new Uint8Array(BATTERY_SIZE);
    try {
      const battery = Uint8Array.from(atob(this.#known), (letter) => letter.charCodeAt(0));
      if (battery.length === BATTERY_SIZE) return battery;
    } catch {
      // It is not base 64.
    }
    this.#tell(DAMAGED);
    return new Uint8Array(BATTERY_SIZE);
  }

  /** @param {Uint8Array} battery */
  save(battery) {
    const text = btoa(String.fromCharCode(...battery));
    try {
      localStorage.setItem(KEY, text);
      this.#known = text;
      this.#tell("");
    } catch {
      this.#tell(BLOCKED);
    }
  }

  /** Whether another tab has saved since, in which case a save from this one would undo that. */
  get areOutdated() {
    const stored = this.#stored();
    return stored !== null && stored !== this.#known;
  }

  #stored() {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null;
    }
  }
}
