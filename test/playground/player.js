// What the browser tests share: a page to open, and the things that a player does on it.

import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { formatTiles, parseTiles } from "../../src/index.js";
import { launchChromium, serveSite } from "./browser.js";

export const DESKTOP = { viewport: { width: 1280, height: 900 } };
export const phone = (width) => ({ viewport: { width, height: 660 }, hasTouch: true, isMobile: true });

/** Returns `open`. After each test, no page may have logged an error or asked for anything but its own files. */
export function usePlayground() {
  let site;
  let browser;
  let visits = 0;
  const problems = [];
  // Starting a page is the slowest step of a test, so one is kept for the desktop and one for phones.
  const pages = new Map();
  const startPage = async (device) => {
    const page = await browser.newPage({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => request.url().startsWith(site.url) || problems.push(request.url()));
    pages.set(device.isMobile, page);
    return page;
  };
  beforeAll(async () => {
    [site, browser] = await Promise.all([serveSite(), launchChromium()]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  /** Opens the page as a newcomer would find it, with nothing stored. */
  return async (fragment = "", device = DESKTOP) => {
    const used = pages.get(device.isMobile);
    await used?.evaluate(() => localStorage.clear());
    await used?.setViewportSize(device.viewport);
    const page = used ?? (await startPage(device));
    // A new query makes it a new load, where a new fragment alone would not.
    await page.goto(`${site.url}?${visits++}${fragment}`);
    return page;
  };
}

/** Waits for a value of the page to pass the matcher that follows. */
export const eventually = (read) => expect.poll(read, { timeout: 20_000 });
export const textsOf = (locator) => eventually(() => locator.allTextContents());
export const headline = (page) => eventually(() => page.locator(".score-bar strong").textContent());
export const netsIn = (scope) => textsOf(scope.locator(".nets").first().locator("dd"));

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const part = (page, name) => page.getByRole("region", { name, exact: true });
export const rack = (page) => page.getByRole("group", { name: "Rack" });
export const typedHand = (page) => page.getByLabel("Type or paste the hand");
export const pickTable = (page, id) => page.locator(".table-picker select").selectOption(id);
export const goTo = (page, name) => button(page.getByRole("navigation"), name).click();

export function choose(scope, group, option) {
  return scope
    .getByRole("group", { name: group, exact: true })
    .getByRole("radio", { name: option, exact: true })
    .check();
}

const ROWS = { m: "Characters", p: "Dots", s: "Bamboo", z: "Honours", J: "Honours" };

/** Taps tiles on the palette, turning to their row first where the screen shows one at a time. */
export async function tap(page, tiles) {
  for (const tile of parseTiles(tiles)) {
    const key = page.locator(`.keys button:has([aria-label="${formatTiles([tile], "english")}"])`).first();
    if (!(await key.isVisible())) await choose(page, "Tiles shown", ROWS[tile.at(-1)] ?? "Flowers");
    await key.click();
  }
}

export async function tapMeld(page, kind, tile) {
  await choose(page, "A tap adds", kind);
  await tap(page, tile);
}
