// Draws the icons of the installed page: npx tsx test/playground/icons.js

import { tileSvg } from "../../src/pictures/index.js";
import { launchChromium } from "./browser.js";

const browser = await launchChromium();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // A phone may cut an icon to a circle of four fifths of its width, so the tile stays inside that.
  await page.setContent(`<style>body { display: grid; place-items: center; height: 100vh; margin: 0; background: #16503f }
    svg { width: auto; height: 64vh }</style>${tileSvg("7z")}`);
  await page.screenshot({ path: `docs/playground/offline/icon-${size}.png` });
}
await browser.close();
