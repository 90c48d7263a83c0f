// Somebody at the page: opens it, presses things, and reads the picture.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readCanvas, takeOverDisplay } from "./in_page.js";

function table(path, pattern, entry) {
  return Object.fromEntries([...readFileSync(path, "utf8").matchAll(pattern)].map(entry));
}

/** The constants of the game's headers. */
export const C = table("build/nes/constants.txt", /^(\w+) = (\S+)/gm, ([, name, value]) => [
  name,
  Number(value),
]);
const ADDRESSES = table("build/nes/lightwall.labels", /^al (\w+) \._?(\w+)/gm, ([, address, name]) => [
  name,
  Number.parseInt(address, 16),
]);
const FONT_SHEET = [...readFileSync("build/gen/nes/font.tiles")];
const FONT = Array.from({ length: C.TILE_RIDERS }, (_, code) => FONT_SHEET.slice(code * 16, code * 16 + 8));

export const NES_HERTZ = 60.0988;
export const PHONE = {
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};
const PATIENCE = 2 * 60 * 60; // frames

export class Visitor {
  mishaps = [];

  constructor(browser, url) {
    this.browser = browser;
    this.url = url;
  }

  /** Opens a tab, with `scripts` run in it first. A later tab shares the first one's storage. */
  async openTab({ device = { viewport: { width: 1280, height: 720 } }, scripts = [takeOverDisplay] } = {}) {
    this.context ??= await this.browser.newContext(device);
    this.page = await this.context.newPage();
    this.page.on("pageerror", (error) => this.mishaps.push(String(error)));
    this.page.on("console", (message) => message.type() === "error" && this.mishaps.push(message.text()));
    this.page.on(
      "request",
      (request) => request.url().startsWith(this.url) || this.mishaps.push(`fetched ${request.url()}`),
    );
    for (const script of scripts) await this.page.addInitScript(script);
  }

  async open(options) {
    await this.openTab(options);
    await this.load();
  }

  async load() {
    await this.page.goto(this.url);
    await this.page.evaluate(async () => {
      window.game = await import("./main.js");
    });
  }

  async screenshot(path) {
    await this.page?.screenshot({ path }).catch(() => {});
  }

  async leave() {
    await this.context?.close();
  }

  expectNoMishaps() {
    assert.deepEqual(this.mishaps, []);
  }

  /** Lets the display refresh so many times. By default, each is one frame of the game. */
  wait(count, hertz = NES_HERTZ) {
    return this.page.evaluate(([count, hertz]) => refreshDisplay(count, hertz), [count, hertz]);
  }

  /** Bytes of one of the game's variables. */
  bytes(name, offset, count) {
    assert.ok(name in ADDRESSES, `the game has no symbol ${name}`);
    return this.page.evaluate(
      ([address, count]) => [...game.machine.nes.cpu.mem.subarray(address, address + count)],
      [ADDRESSES[name] + offset, count],
    );
  }

  async byte(name, offset = 0) {
    return (await this.bytes(name, offset, 1))[0];
  }

  lines() {
    return this.page.evaluate(readCanvas, FONT);
  }

  async line(text) {
    return (await this.lines()).find((line) => line.includes(text));
  }

  notice() {
    return this.page.textContent("#notice");
  }

  async until(what, condition, step = 15) {
    for (let frames = 0; frames < PATIENCE; frames += step) {
      if (await condition()) return;
      await this.wait(step);
    }
    assert.fail(`waited in vain for ${what}. The screen says:\n${(await this.lines()).join("\n")}`);
  }

  see(text) {
    return this.until(text, () => this.line(text));
  }

  /** `control` is a key, or a function that presses something else. A key is up again before any frame. */
  async tap(control) {
    await (typeof control === "string" ? this.page.keyboard.press(control) : control());
    await this.wait(10);
  }

  /** Taps fire once a second, which gets from the title through a whole match, until the condition holds. */
  tapUntil(fire, what, condition) {
    return this.until(what, async () => (await condition()) || (await this.tap(fire)), 50);
  }

  tapUntilShown(fire, text) {
    return this.tapUntil(fire, text, () => this.line(text));
  }

  async enterLobby(fire = "Space") {
    await this.see("PRESS FIRE");
    await this.tapUntilShown(fire, "GET READY");
  }

  /** From the lobby to the riders' first move. */
  async start(fire = "Space") {
    await this.tapUntil(fire, "the lobby to go", async () => !(await this.line("GET READY")));
    await this.until("the first move", async () => (await this.byte("round_ticks")) > 0, 3);
  }

  /** How many rounds the game's records have counted. */
  async roundsOnRecord() {
    const tallies = await this.bytes("records", C.Records_rounds, C.Records_link - C.Records_rounds);
    return tallies.reduce((sum, tally) => sum + tally);
  }
}
