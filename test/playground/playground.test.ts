import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { openPlayground } from "./browser.js";

let playground: Awaited<ReturnType<typeof openPlayground>>;
let problems = [];

beforeAll(async () => {
  playground = await openPlayground();
});
afterAll(() => playground?.close());
afterEach(() => expect(problems).toEqual([]));

async function open(fragment = "", options = {}) {
  const page = await playground.browser.newPage(options);
  problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => request.url().startsWith(playground.url) || problems.push(request.url()));
  await page.goto(playground.url + fragment);
  return page;
}

const badges = (page) => page.locator(".badge").allTextContents();
const litPlaces = (page) =>
  page.locator("#hkos .lit").evaluateAll((groups) => groups.map((group) => group.dataset.place));

test("it opens on an example, under every ruleset, with the payments and the cause of a refusal", async () => {
  const page = await open();
  expect(await badges(page)).toEqual(["4 faan", "4 faan", "3 tai", "68 tai", "6 tai", "No win"]);
  expect(await page.locator("#hkos .payments li").allTextContents()).toEqual([
    "east pays south16",
    "west pays south32",
    "north pays south16",
  ]);
  expect(await page.locator("#american .reason").textContent()).toContain("The nearest is");
});

test("every example wins somewhere", async () => {
  const page = await open();
  for (const link of await page.locator("nav a").all()) {
    const example = await open(await link.getAttribute("href"));
    expect(await example.locator('[data-status="wins"]').count()).toBeGreaterThan(0);
  }
});

test("a pattern lights its groups, by pointer and by keyboard", async () => {
  const page = await open();
  await page.locator("#hkos").getByRole("button", { name: "Half Flush" }).focus();
  expect(await litPlaces(page)).toHaveLength(5);
  await page.keyboard.press("Tab");
  expect(await litPlaces(page)).toEqual(["4"]);
  await page.locator("#hkos").getByRole("button", { name: "Half Flush" }).hover();
  expect(await litPlaces(page)).toHaveLength(5);
});

test("a hand can be tapped in on a phone, which never scrolls sideways", async () => {
  const page = await open("", { viewport: { width: 340, height: 700 }, hasTouch: true, isMobile: true });
  const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
  await tap("Clear the hand");
  for (const name of ["Add 9 dots", "Add 9 dots", "Add 1 dots", "Remove 1 dots"]) await tap(name);
  await page.locator("#tap-adds").selectOption("pung");
  for (const name of ["2 dots", "3 dots", "5 dots", "7 dots"]) await tap(`Add ${name}`);
  expect(await page.locator("[name=tiles]").inputValue()).toBe("99p [222p] [333p] [555p] [777p]");
  expect((await badges(page))[0]).toBe("11 faan");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
});

test("a meld typed in Chinese brackets stays a meld when a tile is tapped", async () => {
  const page = await open("#tiles=1p 【777z】&seat=east&from=wall");
  await page.getByRole("button", { name: "Add 2 dots" }).click();
  expect(await page.locator("[name=tiles]").inputValue()).toBe("12p 【777z】");
});

test("the palette works by keyboard", async () => {
  const page = await open("#tiles=&seat=east&from=wall");
  await page.locator("#clear").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "Enter", "Space"]) await page.keyboard.press(key);
  expect(await page.locator("[name=tiles]").inputValue()).toBe("22p");
});

test("the situation and house rules are kept in the URL", async () => {
  const page = await open();
  await page.locator("[name=from]").selectOption("wall");
  await page.locator("#hkos summary").click();
  await page.locator("#hkos").getByLabel("Stake").fill("10");
  await page.locator("#hkos").getByLabel("Half spicy").check();
  const again = await open(new URL(page.url()).hash);
  expect(await again.locator("#hkos .payments b").allTextContents()).toEqual(["480", "480", "480"]);
  await page.locator("#hkos").getByLabel("Full spicy").check();
  expect(await page.locator("#hkos .reason").textContent()).toContain("contradict");
});

test("a visitor's text is shown only as text", async () => {
  const markup = "<img src=x>";
  const page = await open(`#${new URLSearchParams({ tiles: markup, seat: "east", from: "wall", "hkos.cap": markup })}`);
  expect(await page.locator("#hkos .reason").textContent()).toContain(markup);
  expect(await page.locator("img").count()).toBe(0);
});
