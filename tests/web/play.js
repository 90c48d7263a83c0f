// Playing, on each kind of control.
import assert from "node:assert/strict";
import { listen, plugInGamepads, setHidden, takeOverDisplay } from "./in_page.js";
import { C, NES_HERTZ, PHONE } from "./visitor.js";

async function headings(visitor) {
  const all = [];
  for (let seat = 0; seat < C.MAX_RIDERS; ++seat) all.push(await visitor.byte("rider_heading", seat));
  return all;
}

/** Each rider has `fire`, `up` and `down`. They join in order, and each then turns alone. */
async function rideFour(visitor, riders) {
  await visitor.enterLobby(riders[0].fire);
  for (const rider of riders.slice(1)) await visitor.tap(rider.fire);
  await visitor.start(riders[0].fire);
  assert.equal(await visitor.byte("rules", C.Rules_riders), C.MAX_RIDERS);
  const expected = await headings(visitor);
  for (const [seat, rider] of riders.entries()) {
    assert.equal(await visitor.byte("ai_level", seat), C.LEVEL_PERSON);
    const isHigh = (await visitor.byte("rider_y", seat)) < C.ARENA_HEIGHT / 2;
    await visitor.tap(isHigh ? rider.down : rider.up);
    expected[seat] = isHigh ? C.SOUTH : C.NORTH;
    assert.deepEqual(await headings(visitor), expected);
  }
}

function gamepadControl(visitor, index, change) {
  return async () => {
    await visitor.page.evaluate(
      ([index, { button, axes }]) => {
        const pad = gamepads[index];
        const resting = structuredClone(pad);
        if (axes) pad.axes = axes;
        else pad.buttons[button].pressed = true;
        refreshDisplay(2, 60);
        gamepads[index] = resting;
      },
      [index, change],
    );
  };
}

async function middleOf(visitor, selector) {
  const box = await visitor.page.evaluate(
    (selector) => document.querySelector(selector).getBoundingClientRect().toJSON(),
    selector,
  );
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export const playTests = {
  async "Enter starts a round, the arrows steer, and P pauses"(visitor) {
    await visitor.open();
    await visitor.enterLobby("Enter");
    await visitor.start("Enter");
    await visitor.tap("ArrowUp");
    assert.equal(await visitor.byte("rider_heading"), C.NORTH);
    await visitor.tap("ArrowRight");
    await visitor.tap("ArrowDown");
    await visitor.tap("KeyP");
    await visitor.see("PAUSED");
    assert.equal(await visitor.page.evaluate(() => scrollY), 0, "the keys scrolled the page");
  },

  async "four ride on one keyboard"(visitor) {
    await visitor.open();
    await rideFour(visitor, [
      { fire: "KeyO", up: "KeyI", down: "KeyK" },
      { fire: "Space", up: "ArrowUp", down: "ArrowDown" },
      { fire: "KeyY", up: "KeyT", down: "KeyG" },
      { fire: "KeyE", up: "KeyW", down: "KeyS" },
    ]);
  },

  async "four ride on game pads, by cross or by stick"(visitor) {
    await visitor.open({ scripts: [takeOverDisplay, plugInGamepads] });
    const riders = [2, 0, 3, 1].map((index) => ({
      fire: gamepadControl(visitor, index, { button: 0 }),
      up: gamepadControl(visitor, index, index % 2 ? { button: 12 } : { axes: [0.3, -0.9] }),
      down: gamepadControl(visitor, index, index % 2 ? { button: 13 } : { axes: [-0.3, 0.9] }),
    }));
    await rideFour(visitor, riders);
  },

  async "a phone plays by touch, and a thumb can slide round the cross"(visitor) {
    await visitor.open({ device: PHONE });
    const session = await visitor.context.newCDPSession(visitor.page);
    const touch = async (type, selector) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: selector ? [await middleOf(visitor, selector)] : [],
      });
    const tapping = (selector) => async () => {
      await touch("touchStart", selector);
      await touch("touchEnd");
    };
    await visitor.enterLobby(tapping("[data-touch=fire]"));
    await visitor.start(tapping("[data-touch=fire]"));
    await visitor.tap(() => touch("touchStart", "#cross .up"));
    assert.equal(await visitor.byte("rider_heading"), C.NORTH);
    await touch("touchMove", "#cross .right");
    await visitor.until("the turn", async () => (await visitor.byte("rider_heading")) === C.EAST, 1);
    assert.equal(await visitor.byte("rider_alive"), 1);
    await touch("touchEnd");
    await visitor.tap(tapping("[data-touch=pause]"));
    await visitor.see("PAUSED");
  },

  async "the game keeps the NES's pace on any display"(visitor) {
    await visitor.open();
    await visitor.see("PRESS FIRE");
    for (const hertz of [30, 50, 60, 75, 144, 240]) {
      const before = await visitor.byte("frame_count");
      await visitor.wait(hertz, hertz);
      const frames = ((await visitor.byte("frame_count")) - before) & 0xff;
      assert.ok(Math.abs(frames - NES_HERTZ) < 1.5, `${frames} frames in a second at ${hertz} Hz`);
    }
    const before = await visitor.byte("frame_count");
    await visitor.wait(1, 0.5);
    assert.ok((((await visitor.byte("frame_count")) - before) & 0xff) <= 4, "a stall was made up for");
  },

  async "a 60 Hz display with jitter skips no frame, and doubles only what the rates differ by"(visitor) {
    await visitor.open();
    const counts = await visitor.page.evaluate(async () => {
      const pace = new (await import("./pace.js")).Pace();
      const counts = [0, 0, 0];
      pace.framesDue(0);
      for (let refresh = 1; refresh <= 3600; ++refresh)
        ++counts[pace.framesDue((refresh * 1000) / 60 + (refresh % 3))];
      return counts;
    });
    assert.deepEqual(counts, [0, 3594, 6]);
  },

  async "it pauses when hidden, until a press that the game does not get"(visitor) {
    await visitor.open();
    await visitor.see("PRESS FIRE");
    await visitor.wait(60);
    await visitor.page.evaluate(setHidden, true);
    const frame = await visitor.byte("frame_count");
    await visitor.wait(20);
    await visitor.page.evaluate(setHidden, false);
    await visitor.wait(20);
    assert.equal(await visitor.byte("frame_count"), frame);
    assert.ok(await visitor.page.isVisible("#paused"));
    await visitor.tap("Space");
    await visitor.wait(30);
    assert.notEqual(await visitor.byte("frame_count"), frame);
    assert.ok(await visitor.page.isHidden("#paused"));
    assert.equal(await visitor.line("GET READY"), undefined);
  },

  async "on the browser's own clock, the title's tune sounds after a click, and can be switched off"(
    visitor,
  ) {
    await visitor.open({ scripts: [listen] });
    await visitor.page.click("#picture");
    await visitor.page.waitForFunction(() => window.heard.filter((batch) => batch.swing > 0.05).length > 20);
    await visitor.page.click("#sound");
    const heard = await visitor.page.evaluate(() => window.heard.splice(0));
    const gaps = heard.slice(1).map((batch, at) => batch.time - heard[at].time - heard[at].seconds);
    assert.ok(
      gaps.every((gap) => gap > -1e-6),
      "two batches overlap",
    );
    assert.ok(
      gaps.some((gap) => gap < 1e-6),
      "no batch follows straight on",
    );
    const frame = await visitor.byte("frame_count");
    while ((((await visitor.byte("frame_count")) - frame) & 0xff) < 20);
    assert.equal(await visitor.page.evaluate(() => window.heard.length), 0);
  },
};
