// Serves a folder's files to this machine alone. usage: serve.js FOLDER [PORT]
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/** Resolves to the server and its address once it listens. `path` starts and ends with a slash. */
export function serve(folder, port, path) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = pathname.slice(path.length) || "index.html";
    const bytes = pathname.startsWith(path) && (await readFile(join(folder, file)).catch(() => null));
    response.writeHead(bytes ? 200 : 404, {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
    });
    response.end(bytes || "");
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject);
    server.listen(port, "127.0.0.1", () =>
      resolve({ server, url: `http://127.0.0.1:${server.address().port}${path}` }),
    );
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder = "build/web", port = "8064"] = process.argv.slice(2);
  serve(folder, Number(port), "/").then(
    ({ url }) => console.log(`Open ${url} and press Ctrl-C when you have finished.`),
    (error) => {
      console.error(`serve: ${error.message}`);
      process.exit(1);
    },
  );
}
