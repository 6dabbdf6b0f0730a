// Takes the README's picture of the playground: node test/playground/screenshot.js

import { openPlayground } from "./browser.js";

const { browser, url, close } = await openPlayground();
const page = await browser.newPage({ viewport: { width: 1440, height: 960 } });
await page.goto(url);
await page.locator("#taiwanese-club").getByRole("button", { name: "Pure Dragon" }).hover();
await page.screenshot({ path: "docs/playground.png", animations: "disabled" });
await close();
