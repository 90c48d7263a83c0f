// Keeps the console's own frame rate on a display of any other.
import { FRAME_RATE } from "./machine.js";

/** After a longer stall, the game goes on from where it was: nobody could steer through a catch-up. */
const MOST_FRAMES_AT_ONCE = 4;

export class Pace {
  #lastTime = Number.NaN;
  #owed = 0;

  /**
   * How many frames to run for this refresh. The first may come half a frame early and any other
   * only when due, so that jitter on a display of nearly the same rate cannot skip and double by turns.
   * @param {number} time in milliseconds
   */
  framesDue(time) {
    const elapsed = time - this.#lastTime || 0;
    this.#lastTime = time;
    this.#owed = Math.min(this.#owed + (elapsed * FRAME_RATE) / 1000, MOST_FRAMES_AT_ONCE);
    const frames = this.#owed < 0.5 ? 0 : Math.max(1, Math.floor(this.#owed));
    this.#owed -= frames;
    return frames;
  }
}
