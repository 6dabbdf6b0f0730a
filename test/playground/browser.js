// Serves the playground as `npm run playground` does, and opens it in headless Chromium.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}

export async function openPlayground() {
  const executablePath = findChromium();
  const server = spawn(process.execPath, ["--import", "tsx", "docs/tools/playground.ts", "--serve"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [announcement] = await once(server.stdout, "data");
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const close = async () => {
    await browser.close();
    server.kill();
  };
  return { browser, url: String(announcement).match(/http\S+/)[0], close };
}
