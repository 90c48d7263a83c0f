// Plays build/web in Chromium, from a deep path on loopback. usage: [ONLY=words] run.js IMAGE...
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { serve } from "../../tools/web/serve.js";
import { pageTests } from "./page.js";
import { playTests } from "./play.js";
import { recordTests } from "./records.js";
import { Visitor } from "./visitor.js";

const { chromium } = createRequire(resolve("build/npm/test/package.json"))("playwright-core");
const { server, url } = await serve("build/web", 0, "/some/body's%20games/lightwall/");
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM || execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});

let passed = 0;
let failed = 0;
for (const [name, test] of Object.entries({ ...playTests, ...recordTests, ...pageTests })) {
  if (!name.includes(process.env.ONLY ?? "")) continue;
  const visitor = new Visitor(browser, url);
  try {
    await test(visitor, process.argv.slice(2));
    visitor.expectNoMishaps();
    console.log(`ok ${name}`);
    ++passed;
  } catch (error) {
    const screenshot = `build/failures/web-${name.replace(/\W+/g, "-")}.png`;
    await visitor.screenshot(screenshot);
    console.log(`FAILED ${name}\n${error.stack}\n${visitor.mishaps.join("\n")}\nSee ${screenshot}`);
    ++failed;
  }
  await visitor.leave();
}
await browser.close();
server.close();
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed || !passed ? 1 : 0;
