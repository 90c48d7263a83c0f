// Plays the console's samples, each batch straight after the last. A worklet would need HTTPS.
import { SAMPLE_RATE } from "./machine.js";

/** Seconds of sound in hand: after a gap, and at most. The sound card's clock is not the page's. */
const FRESH_LEAD = 0.05;
const MOST_LEAD = 0.15;

export class Sound {
  isOn = true;
  /** @type {AudioContext | undefined} */
  #context;
  #nextSample = 0;

  /** Browsers keep a page silent until it has been pressed or touched. */
  unlock() {
    this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    if (this.#context.state !== "running") this.#context.resume();
  }

  /** @param {number[]} samples */
  play(samples) {
    const context = this.#context;
    if (!this.isOn || context?.state !== "running" || !samples.length) return;
    const lead = this.#nextSample / SAMPLE_RATE - context.currentTime;
    if (lead > MOST_LEAD) return;
    if (lead <= 0) this.#nextSample = Math.round((context.currentTime + FRESH_LEAD) * SAMPLE_RATE);

    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#nextSample / SAMPLE_RATE);
    this.#nextSample += samples.length;
  }
}
