// Makes the static folder. usage: assemble.js FOLDER JSNES NES-LINKER-MAP IMAGE...
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
const [folder, jsnes, linkerMap, ...images] = process.argv.slice(2);
const machines = JSON.parse(readFileSync(join(here, "images.json"), "utf8"));

function refuse(cause) {
  console.error(`web: ${cause}`);
  process.exit(1);
}

function download([file, use]) {
  const path = images.find((path) => basename(path) === file);
  if (!path) refuse(`tools/web/images.json describes ${file}, which no machine builds`);
  const size = `${Math.ceil(statSync(path).size / 1024)} KB`;
  return `<dt><a href="${file}" download>${file}</a> <small>${size}</small></dt><dd>${use}</dd>`;
}

function card({ machine, picture, images }) {
  const shot = `<img src="${picture}" alt="A round on the ${machine}" loading="lazy">`;
  return `<article>${shot}<h3>${machine}</h3><dl>${Object.entries(images).map(download).join("")}</dl></article>`;
}

function downloads() {
  for (const file of images.map((path) => basename(path))) {
    if (!machines.some(({ images }) => file in images))
      refuse(`add a line on where ${file} goes to tools/web/images.json`);
  }
  return machines.map(card).join("\n");
}

// The rest of the battery RAM is the game's work space, which changes in every frame.
function savedAddresses() {
  const segment = /^SHELF_BSS +(\w+) .*\nSAVES +\w+ +(\w+) /m.exec(readFileSync(linkerMap, "utf8"));
  if (!segment) refuse(`${linkerMap} has no segments SHELF_BSS and SAVES`);
  return `data-first-saved="0x${segment[1]}" data-last-saved="0x${segment[2]}"`;
}

const page = readFileSync(join(here, "page/index.html"), "utf8")
  .replace("<!-- downloads -->", downloads)
  .replace("data-saved-addresses", savedAddresses);

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const file of readdirSync(join(here, "page"))) {
  if (/\.(js|css|svg)$/.test(file)) copyFileSync(join(here, "page", file), join(folder, file));
}
for (const image of images) copyFileSync(image, join(folder, basename(image)));
for (const { picture } of machines)
  copyFileSync(join(here, "../../docs/images", picture), join(folder, picture));
copyFileSync(join(jsnes, "dist/jsnes.min.js"), join(folder, "jsnes.min.js"));
copyFileSync(join(jsnes, "LICENSE"), join(folder, "jsnes-licence.txt"));
copyFileSync(join(here, "../../LICENSE"), join(folder, "licence.txt"));
writeFileSync(join(folder, "index.html"), page);
