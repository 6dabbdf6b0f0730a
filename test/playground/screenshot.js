// Takes the manual's picture of the playground: node test/playground/screenshot.js

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { launchChromium, serveSite } from "./browser.js";

const [site, browser] = await Promise.all([serveSite(), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 1280, height: 896 }, locale: "en" });
await page.goto(`${site.url}#table=hkos&tiles=123s 456s 789s 33z [777z@east]&bonus=26f&seat=south&from=west`);
const input = await page.screenshot();
await Promise.all([browser.close(), site.close()]);
// The picture is shipped in the package, so pngquant cuts it down to 256 colours.
writeFileSync("docs/playground.png", execFileSync("pngquant", ["--nofs", "--strip", "-"], { input }));
