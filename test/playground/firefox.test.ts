// The main paths in a second browser. Playwright drives only its own build of Firefox, so this uses WebDriver BiDi.

import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { findBrowser, serveSite } from "./browser.js";
import { eventually } from "./player.js";

let site: Awaited<ReturnType<typeof serveSite>>;
let browser: Awaited<ReturnType<typeof puppeteer.launch>>;
const problems = [];

beforeAll(async () => {
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  site = await serveSite();
  browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));
afterEach(() => expect(problems.splice(0)).toEqual([]));

async function open(fragment, width) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.on("pageerror", (error) => problems.push(error.message));
  await page.setViewport({ width, height: 900 });
  await page.goto(site.url + fragment);
  const find = (xpath) => page.waitForSelector(`xpath/${xpath}`);
  const click = async (xpath) => {
    const element = await find(xpath);
    await element.evaluate((each) => each.scrollIntoView({ block: "center" }));
    await element.click();
  };
  return {
    page,
    press: (name) => click(`//button[normalize-space()="${name}"]`),
    tap: (tile) => click(`//*[@role="toolbar"]/button[.//*[@aria-label="${tile}"]]`),
    choose: (group, option) => click(`//fieldset[legend="${group}"]//label[span="${option}"]`),
    tick: (name) => click(`//label[starts-with(normalize-space(), "${name}")]/input`),
    type: async (label, text) => (await find(`//input[@id=//label[.="${label}"]/@for]`)).type(text),
    texts: (selector) => eventually(() => page.$$eval(selector, (all) => all.map((each) => each.textContent))),
  };
}

test("a hand is tapped in, scored under house rules, and compared", async () => {
  const { page, press, tap, choose, type, texts } = await open("#table=hkos&seat=south&from=west&bonus=1f", 390);
  for (const number of "123456789") await tap(`${number} characters`);
  await choose("Tiles shown", "Honours");
  await choose("A tap adds", "Claimed pung");
  await tap("red dragon");
  await tap("west wind");
  await texts(".score-bar strong").toEqual(["Ready to win"]);
  await tap("west wind");
  await texts(".score-bar strong").toEqual(["4 faan"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await press("House rules");
  await type("Stake", "10");
  await page.evaluate(() => history.back());
  await texts(".count").toEqual(["14 of 14"]);
  await press("Compare");
  await texts("#hkos dd").toEqual(["−160", "+640", "−320", "−160"]);
  await texts("#singapore .badge").toEqual(["3 tai"]);
});

test("typing over a hand keeps its situation, and a score sheet survives a reload", async () => {
  const { page, press, choose, tick, texts } = await open("", 1280);
  await page.$eval(".typed input", (input) => {
    input.focus();
    input.select();
  });
  await page.keyboard.type("123p");
  await eventually(() => page.evaluate(() => location.hash)).toMatch(/&tiles=123p&bonus=1f&seat=south&from=west$/);
  await press("Score sheet");
  await press("Start the sheet");
  await choose("Winner", "Player 2");
  await choose("Winning tile came from", "Player 3");
  await tick("Half Flush");
  await tick("Dragon Pung");
  await press("Write it down");
  await page.reload();
  await texts(".nets dd").toEqual(["−16", "+64", "−32", "−16"]);
});
