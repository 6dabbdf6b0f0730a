// What the browser tests share: a page to open, and the things that a player does on it.

import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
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
  const watch = (page) => {
    page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => request.url().startsWith(site.url) || problems.push(request.url()));
  };
  const startPage = async (options) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block", permissions, ...options });
    context.on("page", watch);
    return context.newPage();
  };
  beforeAll(async () => {
    [site, browser] = await Promise.all([serveSite(), launchChromium()]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  /** Opens the page as a newcomer would find it, with nothing stored. */
  const open = async (fragment = "", device = DESKTOP) => {
    const used = pages.get(device.isMobile);
    await used?.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
    await used?.setViewportSize(device.viewport);
    const page = used ?? (await startPage(device));
    pages.set(device.isMobile, page);
    // A new query makes it a new load, where a new fragment alone would not.
    await page.goto(`${site.url}?${visits++}${fragment}`);
    return page;
  };
  /** Opens it in a browser of its own, which has these options and first runs `prepare`. */
  open.apart = async (fragment, options, prepare) => {
    const page = await startPage({ ...DESKTOP, ...options });
    onTestFinished(() => page.context().close());
    if (prepare) await page.addInitScript(prepare);
    await page.goto(site.url + fragment);
    return page;
  };
  /** Opens it in another tab of a page's browser. */
  open.beside = async (first, fragment) => {
    const page = await first.context().newPage();
    onTestFinished(() => page.close());
    await page.goto(site.url + fragment);
    return page;
  };
  open.site = () => site;
  return open;
}

/** Waits for a value of the page to pass the matcher that follows. */
export const eventually = (read) => expect.poll(read, { timeout: Number(process.env.PATIENCE_MS ?? 20_000) });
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
  await choose(page, "A tap adds", `Claimed ${kind.toLowerCase()}`);
  await tap(page, tile);
}

export async function pickFrom(page, menu, item) {
  await button(page, menu).click();
  await button(page.getByRole("dialog"), item).click();
}

export const json = (page) => page.getByLabel("House rules as JSON");
export const houseRules = (page) => eventually(async () => JSON.parse((await json(page).inputValue()) || "{}"));
export const contentOf = (field) => eventually(() => field.inputValue());
export const linkOf = (page) => page.evaluate(() => location.hash);
