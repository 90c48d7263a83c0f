// Wires the console to the page, and runs it.
import { connectGamepads } from "./gamepads.js";
import { connectKeyboard } from "./keyboard.js";
import { Machine } from "./machine.js";
import { Pace } from "./pace.js";
import { Pads } from "./pads.js";
import { Picture } from "./picture.js";
import { Records } from "./records.js";
import { Sound } from "./sound.js";
import { connectTouch } from "./touch.js";

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text */
function tell(text) {
  element("notice").textContent = text;
}

const canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
const saved = { first: Number(canvas.dataset.firstSaved), last: Number(canvas.dataset.lastSaved) };
const picture = new Picture(canvas, element("room"));
const sound = new Sound();
const pace = new Pace();
const records = new Records(tell);
const pads = new Pads(wake);
const readGamepads = connectGamepads(pads);

/** @type {Uint8Array} */
let image;
/** @type {Machine} */
export let machine;
/** The press that ends a pause is not the game's, so it stays "waking" until that is let go. */
let state = /** @type {"running" | "paused" | "waking"} */ ("running");

function wake() {
  sound.unlock();
  if (state === "paused") state = "waking";
}

function pauseIfHidden() {
  if (!document.hidden) return;
  state = "paused";
  element("paused").hidden = false;
}

function powerOn() {
  machine = new Machine(image, records.load(), saved);
}

function followOtherTabs() {
  if (!records.areOutdated) return;
  tell("The game was played in another tab, so this one has restarted with those records.");
  powerOn();
}

/** @param {number} time */
function refresh(time) {
  const frames = pace.framesDue(time);
  readGamepads();
  if (state === "waking" && !pads.sample().some(Boolean)) {
    state = "running";
    element("paused").hidden = true;
  }
  if (state === "running" && frames) {
    for (let frame = 0; frame < frames; ++frame) machine.runFrame(pads.sample());
    picture.show(machine.pixels);
    sound.play(machine.samples.splice(0));
    if (machine.hasSaved) records.save(machine.battery);
    machine.hasSaved = false;
  }
  requestAnimationFrame(refresh);
}

/**
 * @param {string} id
 * @param {(button: HTMLElement) => void} action
 */
function onClick(id, action) {
  element(id).addEventListener("click", (event) => {
    action(element(id));
    if (event.detail) element(id).blur(); // or Space would press it again
  });
}

function connectPage() {
  connectKeyboard(pads);
  connectTouch(pads, document.querySelectorAll("[data-touch]"));
  element("room").addEventListener("click", wake);
  addEventListener("pointerup", () => sound.unlock()); // a touch counts only when it ends
  document.addEventListener("visibilitychange", pauseIfHidden);
  addEventListener("storage", followOtherTabs);
  addEventListener("pageshow", followOtherTabs); // a page that Back returns to has missed those events
  onClick("sound", (button) => {
    sound.isOn = !sound.isOn;
    button.setAttribute("aria-pressed", String(sound.isOn));
  });
  element("full-screen").hidden = !document.fullscreenEnabled;
  onClick("full-screen", () =>
    document.fullscreenElement ? document.exitFullscreen() : element("stage").requestFullscreen(),
  );
}

try {
  const response = await fetch("lightwall.nes");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  image = new Uint8Array(await response.arrayBuffer());
  powerOn();
  connectPage();
  element("loading").hidden = true;
  requestAnimationFrame(refresh);
} catch (error) {
  element("loading").textContent = `lightwall.nes cannot be loaded: ${/** @type {Error} */ (error).message}.`;
}
