// People keep links. The fragments here were made by the first release's page, and must never be edited.

import { expect, test } from "vitest";
import { button, eventually, goTo, headline, netsIn, textsOf, usePlayground } from "./player.js";
import released from "./released-links.json";

const open = usePlayground();

test.each(released)("a released link shows what it showed: $fragment", async ({ fragment, wins }) => {
  const page = await open(fragment);
  for (const [id, { worth, collects }] of Object.entries(wins)) {
    await textsOf(page.locator(`#${id} .badge`)).toEqual([worth]);
    await textsOf(page.locator(`#${id} [data-sign="1"] dd`)).toEqual([`+${collects.toLocaleString("en")}`]);
  }
});

test("a link holds the table, the hand, its situation and the house rules", async () => {
  const page = await open();
  await page.getByLabel("Last tile of the wall").check();
  await goTo(page, "House rules");
  await page.getByLabel("Stake").fill("10");
  await goTo(page, "Hand");
  await headline(page).toBe("5 faan");
  const nets = await page.locator(".nets dd").allTextContents();
  const again = await open(new URL(page.url()).hash);
  await headline(again).toBe("5 faan");
  await netsIn(again).toEqual(nets);
});

test("a visitor's text is shown only as text", async () => {
  const markup = "<img src=x>";
  const page = await open(
    `#${new URLSearchParams({ table: "hkos", tiles: markup, "hkos.cap": markup, seat: markup })}`,
  );
  await textsOf(page.getByRole("alert")).toEqual([expect.stringContaining(markup)]);
  await goTo(page, "House rules");
  await button(page, "Reset").click();
  await goTo(page, "Score sheet");
  await page.getByLabel("East, who deals first").fill(markup);
  await button(page, "Start the sheet").click();
  await eventually(() => page.locator(".nets dt").first().textContent()).toContain(markup);
  expect(await page.locator("img").count()).toBe(0);
});
