// An NES with a Four Score and the game's cartridge, on jsnes.
import { PALETTE } from "./palette.js";

export const FRAME_RATE = 60.0988;
export const SAMPLE_RATE = 48000;
export const BATTERY_SIZE = 0x2000;

/** A pad's report, in the order that the console reads its bits. */
export const Button = {
  fire: 0x01,
  second: 0x02,
  pause: 0x08,
  up: 0x10,
  down: 0x20,
  left: 0x40,
  right: 0x80,
};

const BATTERY = 0x6000;
const PAD_STROBE = 0x4016;
const FOUR_SCORE_SIGNATURES = [0x08, 0x04];

export class Machine {
  /** @type {Uint32Array} The last frame: 256 by 240 pixels of 0xBBGGRR. */
  pixels = new Uint32Array(256 * 240);
  /** @type {number[]} The sound since it was last emptied. */
  samples = [];
  /** Set when the game writes to its records. */
  hasSaved = false;
  #pads = [0, 0, 0, 0];

  /**
   * @param {Uint8Array} image
   * @param {Uint8Array} battery
   * @param {{first: number, last: number}} saved the addresses of the records
   */
  constructor(image, battery, saved) {
    this.nes = new jsnes.NES({
      sampleRate: SAMPLE_RATE,
      onFrame: (pixels) => {
        this.pixels = pixels;
      },
      onAudioSample: (left, right) => this.samples.push((left + right) / 2),
      onBatteryRamWrite: (address) => {
        this.hasSaved ||= address >= saved.first && address <= saved.last;
      },
    });
    this.nes.loadROM(image);
    this.nes.ppu.clipToTvSize = false; // it would blank the side walls
    this.nes.ppu.palTable.curTable.set(PALETTE);
    this.nes.ppu.palTable.makeTables();
    this.nes.cpu.mem.set(battery, BATTERY);
    this.#plugInFourScore();
  }

  get battery() {
    return this.nes.cpu.mem.subarray(BATTERY, BATTERY + BATTERY_SIZE);
  }

  /** @param {number[]} pads the buttons that are down on each of the four */
  runFrame(pads) {
    this.#pads = pads;
    this.nes.frame();
  }

  /** jsnes has only two pads. Each port of a Four Score sends two, its signature, and then ones. */
  #plugInFourScore() {
    const mapper = this.nes.mmap;
    const write = mapper.write.bind(mapper);
    let ports = [0, 0];
    /** @param {number} port */
    const shift = (port) => {
      const bit = ports[port] & 1;
      ports[port] >>= 1;
      return bit;
    };
    mapper.joy1Read = () => shift(0);
    mapper.joy2Read = () => shift(1);
    mapper.write = (address, value) => {
      if (address === PAD_STROBE) {
        ports = FOUR_SCORE_SIGNATURES.map(
          (signature, port) =>
            this.#pads[port] | (this.#pads[port + 2] << 8) | (signature << 16) | (-1 << 24),
        );
      }
      write(address, value);
    };
  }
}
