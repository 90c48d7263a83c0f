// The page round the game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { PHONE } from "./visitor.js";

/** The picture is whole, at a whole number of the display's pixels, and no control covers it. Returns that number. */
async function expectCrisp(visitor) {
  const layout = await visitor.page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const box = (element) => element.getBoundingClientRect().toJSON();
    const canvas = document.querySelector("canvas");
    return {
      picture: box(canvas),
      controls: [...document.querySelectorAll("[data-touch]")].map(box).filter((control) => control.width),
      scale: (box(canvas).width * devicePixelRatio) / canvas.width,
      rendering: getComputedStyle(canvas).imageRendering,
      width: document.documentElement.scrollWidth,
    };
  });
  const { width, height } = visitor.page.viewportSize();
  const { picture, controls, scale } = layout;
  assert.equal(layout.rendering, "pixelated");
  assert.ok(Math.abs(scale - Math.round(scale)) < 0.001, `the scale is ${scale}`);
  assert.ok(layout.width <= width, "the page scrolls sideways");
  for (const box of [picture, ...controls]) {
    assert.ok(
      box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height,
      "something is off the screen",
    );
  }
  for (const box of controls) {
    const isClear = box.right <= picture.left || box.left >= picture.right || box.top >= picture.bottom;
    assert.ok(isClear, "a control covers the picture");
  }
  return Math.round(scale);
}

export const pageTests = {
  async "the picture is crisp in a window and in full screen"(visitor) {
    await visitor.open({ device: { viewport: { width: 1366, height: 690 } }, scripts: [] });
    assert.equal(await expectCrisp(visitor), 2);
    assert.ok(await visitor.page.isHidden("#cross"));
    assert.ok(await visitor.page.isVisible("text=Steer"));
    await visitor.page.click("#full-screen");
    await visitor.page.waitForFunction(() => document.fullscreenElement?.id === "stage");
    assert.equal(await expectCrisp(visitor), 3);
  },

  async "the picture is crisp on a phone, either way up"(visitor) {
    await visitor.open({ device: PHONE, scripts: [] });
    assert.ok(await visitor.page.isVisible("#cross"));
    assert.equal(await expectCrisp(visitor), 4);
    await visitor.page.setViewportSize({ width: 750, height: 340 });
    assert.equal(await expectCrisp(visitor), 4);
  },

  async "every image can be downloaded, and has a line on where it goes"(visitor, images) {
    await visitor.open();
    assert.ok(images.length > 0);
    for (const image of images) {
      const link = `a[download][href="${basename(image)}"]`;
      assert.match(await visitor.page.textContent(`dt:has(${link}) + dd`), /\w+ .*\.$/);
    }
    await visitor.page.$$eval("img", (all) =>
      Promise.all(all.map((picture) => Object.assign(picture, { loading: "eager" }).decode())),
    );
    const links = await visitor.page.$$eval("a:not([href^='#'])", (all) => all.map((link) => link.href));
    for (const link of links) {
      assert.ok(link.startsWith(visitor.url), `${link} is elsewhere`);
      const image = images.find((path) => basename(path) === basename(link));
      const response = await fetch(link);
      const bytes = Buffer.from(await response.arrayBuffer());
      assert.ok(
        response.ok && (!image || bytes.equals(readFileSync(image))),
        `${link} is not what was built`,
      );
    }
  },

  async "a host that lacks the cartridge gets a plain message"(visitor) {
    await visitor.openTab();
    await visitor.page.route("**/lightwall.nes", (route) => route.fulfill({ status: 404 }));
    await visitor.load();
    assert.equal(
      await visitor.page.textContent("#loading"),
      "lightwall.nes cannot be loaded: the server answered 404.",
    );
    assert.match(visitor.mishaps.pop(), /404/);
  },
};
