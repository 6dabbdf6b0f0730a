// Takes the manual's picture of the playground: node test/playground/screenshot.js

import { launchChromium, serveSite } from "./browser.js";

const [site, browser] = await Promise.all([serveSite(), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 1280, height: 896 } });
await page.goto(`${site.url}#table=hkos&tiles=123s 456s 789s 33z [777z@east]&bonus=26f&seat=south&from=west`);
await page.screenshot({ path: "docs/playground.png" });
await Promise.all([browser.close(), site.close()]);
