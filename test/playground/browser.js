// Builds the playground, serves it as the static files that it is, and finds the browsers to open it in.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, delimiter, extname, join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "playwright-core";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
};

export function findBrowser(setting, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[setting] ?? onPath.find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or set ${setting} to its path.`);
  return found;
}

export async function serveSite() {
  const folder = await mkdtemp(join(tmpdir(), "playground-"));
  await promisify(execFile)(process.execPath, ["--import", "tsx", "docs/tools/playground.ts", "--out", folder]);
  const signal = { isLost: false };
  const server = createServer(async (request, response) => {
    const file = join(folder, basename(request.url.split("?")[0]) || "index.html");
    if (signal.isLost) request.destroy();
    else if (!existsSync(file)) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": TYPES[extname(file)] }).end(await readFile(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = async () => {
    server.close();
    server.closeAllConnections();
    await rm(folder, { recursive: true, force: true });
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, folder, signal, close };
}

export function launchChromium() {
  const executablePath = findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
