// The records, in the browser's storage.
import assert from "node:assert/strict";
import { takeOverDisplay } from "./in_page.js";
import { C } from "./visitor.js";

async function roundsAtTitle(visitor) {
  await visitor.see("PRESS FIRE");
  return visitor.roundsOnRecord();
}

/** Plays a match to its end, and leaves its last screen alone until the game has saved. */
async function playMatch(visitor) {
  await visitor.enterLobby();
  await visitor.start();
  const saves = await visitor.byte("records", C.Records_sequence);
  await visitor.tapUntilShown("Space", "WINS THE MATCH");
  await visitor.tapUntilShown("Space", "REMATCH");
  await visitor.until(
    "a save",
    async () => (await visitor.byte("records", C.Records_sequence)) !== saves,
    60,
  );
  await visitor.wait(30);
}

export const recordTests = {
  async "a match is played to its end, its rounds outlast a reload, and an older tab takes them up"(visitor) {
    await visitor.open();
    const olderTab = visitor.page;
    await visitor.open();
    assert.equal(await roundsAtTitle(visitor), 0);
    await playMatch(visitor);
    const rounds = await visitor.roundsOnRecord();
    assert.ok(rounds > 0);
    assert.equal(await visitor.notice(), "");
    await visitor.load();
    assert.equal(await roundsAtTitle(visitor), rounds);

    visitor.page = olderTab;
    await olderTab.bringToFront();
    assert.match(await visitor.notice(), /another tab/);
    assert.equal(await roundsAtTitle(visitor), rounds);
  },

  async "with storage blocked, it says so, and plays"(visitor) {
    const block = () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    await visitor.open({ scripts: [takeOverDisplay, block] });
    assert.match(await visitor.notice(), /will not store records/);
    await visitor.enterLobby();
    await visitor.start();
    await visitor.page.evaluate(() => {
      game.machine.hasSaved = true;
    });
    await visitor.wait(2);
    assert.match(await visitor.notice(), /will not store records/);
  },

  async "with damaged storage, it says so, and plays"(visitor) {
    await visitor.open();
    for (const text of ["not base 64!", btoa("too short")]) {
      await visitor.page.evaluate((text) => localStorage.setItem("lightwall.nes.battery", text), text);
      await visitor.load();
      assert.match(await visitor.notice(), /damaged/);
      await visitor.see("PRESS FIRE");
    }
  },
};
