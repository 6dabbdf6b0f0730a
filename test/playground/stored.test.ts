// The files in stored/ were made in a released page, and must never be edited. NAME.sheet.json is what it saved as a
// file. NAME.shown.json has the browser's storage, a link, and the figures that the page showed for them.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { button, choose, eventually, goTo, headline, netsIn, part, textsOf, usePlayground } from "./player.js";

const FOLDER = "test/playground/stored/0.2.0";
const names = readdirSync(FOLDER).flatMap((file) => /^(.+)\.sheet\.json$/.exec(file)?.[1] ?? []);
const open = usePlayground();

async function openFile(name) {
  const page = await open("#view=sheet");
  await page.getByLabel("Open a saved sheet").setInputFiles(`${FOLDER}/${name}.sheet.json`);
  return page;
}

const inOrder = (parts) => [...parts].sort();

/** Each row's round and gains, as that page wrote them. */
const rowsOf = (page) =>
  page
    .locator(".history > li")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll(".when, .gains li")].map((each) => each.textContent.split(" · ")[0])),
    );

describe.each(names)("%s", (name) => {
  const { balances, entries, storage, link } = JSON.parse(readFileSync(`${FOLDER}/${name}.shown.json`, "utf8"));
  const expectOldMoney = async (page) => {
    await netsIn(part(page, "Balances")).toEqual(balances);
    await eventually(async () => (await rowsOf(page)).map(inOrder)).toEqual(
      entries.map((row) => inOrder(row.split(" · "))),
    );
  };

  test("the file opens whole, and again once this page has stored it", async () => {
    const page = await openFile(name);
    await expectOldMoney(page);
    await page.reload();
    await expectOldMoney(page);
  });

  test("each entry moves the same money after it is opened for mending and saved", async () => {
    const page = await openFile(name);
    for (let number = 1; number <= entries.length; number++) {
      await button(page, `Edit entry ${number}`).dispatchEvent("click");
      await button(page, "Save the change").dispatchEvent("click");
    }
    await expectOldMoney(page);
  });

  test("the browser's storage and the link show what they showed", async () => {
    const page = await open(link.fragment);
    await page.evaluate((items) => Object.assign(localStorage, items), storage);
    await page.reload();
    await headline(page).toBe(link.headline);
    await netsIn(page).toEqual(link.nets);
    await goTo(page, "Score sheet");
    await expectOldMoney(page);
  });
});

test("an entry that is added to an old sheet is judged", async () => {
  const page = await openFile("hkos");
  await choose(page, "Winner", "Bo");
  await choose(page, "Winning tile came from", "Wall");
  await page.getByLabel("Half Flush").check();
  await button(page, "Write it down").click();
  await textsOf(page.locator(".history > li").first()).toEqual([expect.stringMatching(/Self-Draw.*Bo \+96/)]);
});
