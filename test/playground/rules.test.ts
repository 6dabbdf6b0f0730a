import { describe, expect, test } from "vitest";
import { hkos, rulesets } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { score } from "../../src/index.js";
import {
  button,
  choose,
  contentOf,
  eventually,
  goTo,
  headline,
  houseRules,
  json,
  netsIn,
  part,
  pickFrom,
  pickTable,
  textsOf,
  typedHand,
  usePlayground,
} from "./player.js";

const open = usePlayground();

describe("house rules", () => {
  test("the controls write JSON that an app can use", async () => {
    const page = await open();
    await goTo(page, "House rules");
    await page.getByLabel("Stake").fill("10");
    await page.getByLabel("Minimum faan").fill("1");
    await page.getByLabel("No cap").check();
    await page.getByLabel("Value of Half Flush").fill("2");
    await page.getByRole("checkbox", { name: "Dragon Pung", exact: true }).uncheck();
    await choose(page, "The rate", "Per point");
    await page.getByLabel("Each point adds").fill("3");
    await button(page, "Copy as JSON").click();
    await button(page, "Copied").waitFor();
    const copied = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
    const patterns = { "half-flush": 2, "dragon-pung": false };
    expect(copied).toEqual({ stake: 10, minimum: 1, cap: null, patterns, payout: { base: 0, perPoint: 3 } });
    const hand = { tiles: "123m 456m 789m 33z [777z]", bonus: "1f", winningTile: "3z", seat: "south", from: "west" };
    expect(score(hand, withHouseRules(hkos, copied)).net.south).toBe(240);
    await goTo(page, "Hand");
    await netsIn(page).toEqual(["−60", "+240", "−120", "−60"]);
  });

  test("each pattern says what it means and where its value comes from", async () => {
    const page = await open("#table=hkos&view=rules");
    await page.getByLabel("Find a pattern").fill("half flush");
    await textsOf(page.locator(".pattern")).toEqual([
      expect.stringMatching(/One suit and honours.*Value (from|as|picked)/),
    ]);
    await button(page, "Try it: Half Flush").click();
    await headline(page).toMatch(/faan/);
  });

  test("a variant drops the one that it contradicts, and other keys are set", async () => {
    const page = await open("#table=hkos&view=rules");
    await page.getByLabel("Half spicy").check();
    await page.getByLabel("Full spicy").check();
    await page.getByLabel("A dealer who wins deals again").uncheck();
    await houseRules(page).toEqual({ variants: ["full-spicy"], play: { repeatAfterWin: false } });
    const riichi = await open("#table=riichi&view=rules");
    await riichi.getByLabel("Value of Half Flush", { exact: true }).fill("4");
    await riichi.getByLabel("Value of Half Flush in an open hand").fill("3");
    await houseRules(riichi).toEqual({ patterns: { "half-flush": { value: 4, open: 3 } } });
    expect(await riichi.getByRole("alert").count()).toBe(0);
  });

  test("they outlast an example, Clear and a new visit, and a link does not overwrite them", async () => {
    const page = await open("#table=hkos&view=rules");
    const [site] = page.url().split("#");
    await page.getByLabel("Stake").fill("10");
    await goTo(page, "Hand");
    await pickFrom(page, "Examples", "All Pungs");
    await button(page, "Clear").click();
    await goTo(page, "House rules");
    await houseRules(page).toEqual({ stake: 10 });
    await page.goto(`${site}#table=hkos&view=rules&hkos.house={"stake":7}`);
    await houseRules(page).toEqual({ stake: 7 });
    await button(page, "Use mine").click();
    await houseRules(page).toEqual({ stake: 10 });
    await page.goto(site);
    await goTo(page, "House rules");
    await houseRules(page).toEqual({ stake: 10 });
  });

  test("a pattern of one's own is added in the JSON", async () => {
    const page = await open();
    await goTo(page, "House rules");
    await json(page).fill('{ "add": [{ "id": "welcome", "value": 2 }] }');
    await goTo(page, "Hand");
    await headline(page).toBe("6 faan");
  });

  test.each(['{"stake":"1.5"}', '{"variants":7,"patterns":[],"payout":{"table":3},"minimum":{"east":[]}}'])(
    "nothing is scored under %s, and Reset mends it",
    async (house) => {
      const page = await open(`#table=hkos&tiles=123m 456m 789m 33z [777z]&hkos.house=${house}`);
      await headline(page).toBe("Check the house rules");
      await button(page, "Mend the rules").click();
      await page.getByRole("alert").waitFor();
      await button(page, "Reset").click();
      await goTo(page, "Hand");
      await headline(page).toMatch(/faan/);
    },
  );
});

describe("a switch loses nothing", () => {
  test("Reset is undone, after a reload too", async () => {
    const page = await open("#table=hkos&view=rules");
    await page.getByLabel("Stake").pressSequentially("25,000");
    await contentOf(page.getByLabel("Stake")).toBe("25,000");
    await button(page, "Reset").click();
    await contentOf(json(page)).toBe("");
    await page.reload();
    await button(page, "Undo").click();
    await houseRules(page).toEqual({ stake: 25000 });
    await button(page, "Undo").click();
    await houseRules(page).toEqual({});
  });

  test("a pattern's value, the cap and a table come back", async () => {
    const page = await open("#table=hkos&view=rules");
    await page.getByLabel("Value of Half Flush").fill("2");
    await page.getByLabel("Cap", { exact: true }).fill("8");
    await choose(page, "The rate", "A table");
    await page.getByLabel("From 3 faan").fill("9");
    for (const name of ["Half Flush", "No cap", "Half Flush", "No cap"])
      await page.getByRole("checkbox", { name, exact: true }).click();
    await choose(page, "The rate", "As usual");
    await choose(page, "The rate", "A table");
    await houseRules(page).toMatchObject({
      cap: 8,
      patterns: { "half-flush": { value: 2, off: false } },
      payout: { table: { 3: 9 } },
    });
  });

  test("JSON that is half typed outlives another page and a reload", async () => {
    const page = await open("#table=hkos&view=rules");
    await json(page).fill('{ "stake": 10, "add": [');
    await goTo(page, "Hand");
    await page.reload();
    await goTo(page, "House rules");
    await contentOf(json(page)).toBe('{ "stake": 10, "add": [');
  });

  test("a variant cannot take a preset away", async () => {
    const page = await open("#table=riichi&view=rules");
    await page.getByRole("checkbox", { name: /^Mahjong Soul/ }).check();
    await eventually(() => page.getByRole("checkbox", { name: /^Head bump/i }).isDisabled()).toBe(true);
  });
});

describe("what is shown is what is scored", () => {
  test("the open value that is shown is scored, and the score is in sight", async () => {
    const page = await open("#table=riichi&view=rules&tiles=123m 456m 888m 33z [789m]&seat=south&from=west");
    await page.getByLabel("Value of Pure Straight", { exact: true }).fill("2");
    await page.getByLabel("Value of Half Flush", { exact: true }).fill("4");
    await eventually(() => page.getByLabel("Value of Half Flush in an open hand").getAttribute("placeholder")).toBe(
      "3",
    );
    // With an open Pure Straight of 1.
    await headline(page).toMatch(/^4 han/);
    for (const _ of [1, 2]) await page.getByRole("checkbox", { name: /^Half Flush/ }).click();
    await headline(page).toMatch(/^4 han/);
  });

  test("a ticked variant takes the place of one's own setting, and says when a later one overrides it", async () => {
    const page = await open("#table=hkos&view=rules");
    await choose(page, "The rate", "A table");
    await page.getByLabel("Half spicy").check();
    await houseRules(page).toEqual({ variants: ["half-spicy"] });
    await pickTable(page, "singapore");
    const shooter = page.getByRole("checkbox", { name: /^Shooter/ });
    await shooter.check();
    await page.getByRole("checkbox", { name: /^The discarder pays the others/ }).uncheck();
    await textsOf(page.locator(".mark")).toEqual([expect.stringContaining("override")]);
    await shooter.uncheck();
    await shooter.check();
    await houseRules(page).toEqual({ variants: ["shooter"] });
  });

  test.each(rulesets)(
    "under $id, A table starts from the present rate, and no rate that is offered fails",
    async ({ id }) => {
      const page = await open(`#table=${id}&view=rules`);
      const amounts = page.locator("tbody td:last-child");
      const before = await amounts.allTextContents();
      await choose(page, "The rate", "A table");
      await houseRules(page).toHaveProperty("payout.table");
      await textsOf(amounts).toEqual(before);
      for (const name of ["Per point", "Doubling"]) {
        const rate = page.getByRole("radio", { name });
        if (await rate.isEnabled()) await rate.check();
        expect(await page.getByRole("alert").allTextContents()).toEqual([]);
      }
    },
  );

  test("a number past its limit is flagged at its field", async () => {
    const page = await open("#table=hkos&view=rules");
    await page.getByLabel("Players", { exact: true }).fill("9");
    await page.getByLabel("Value of Half Flush").fill("99999999999999999999");
    await eventually(() => page.locator('[aria-invalid="true"]').count()).toBe(2);
  });

  test("a value stays with its line of the card, and a new card scores at once", async () => {
    const page = await open("#table=american&view=rules&tiles=11447m 14477p FF NN");
    const [card, line] = [page.getByLabel("The lines of your card"), "11447a 14477b FF NN C50"];
    await page.getByLabel("Value of Year #1").fill("40");
    await card.fill(`[Mine]\n${line}`);
    await headline(page).toBe("50 points");
    await page.getByLabel("Value of Mine #1").fill("60");
    await card.fill(`[Mine]\n1111a 2b 333c 4b 5555a F X30\n${line}`);
    await houseRules(page).toEqual({ patterns: { "Mine #2": 60 } });
    await headline(page).toBe("60 points");
    await textsOf(page.locator(".numbered span")).toEqual(["1", "2", "3"]);
    await card.fill("");
    await houseRules(page).toEqual({ patterns: { "Year #1": 40 } });
    await button(part(page, "Your card"), "Undo").click();
    await headline(page).toBe("60 points");
  });
});

test("a pasted card shows its faults, its lines, and the nearest of them, and stays out of the link", async () => {
  const page = await open("#table=american&view=rules");
  const card = "[Runs]\n1111a 2b 333c 4b 5555a F (any run) X30\n[Singles and Pairs]\n11447a 14477b FF NN C50";
  await page.getByLabel("The lines of your card").fill(`${card}\nFFF 11a X25`);
  await textsOf(page.getByRole("alert")).toEqual([expect.stringContaining("Line 5")]);
  await page.getByLabel("The lines of your card").fill(card);
  await textsOf(page.locator(".pattern b")).toEqual(["Runs #1", "Singles and Pairs #1"]);
  await page.reload();
  await goTo(page, "Hand");
  await typedHand(page).fill("11447m 144p FF NN");
  await textsOf(part(page, "Nearest lines").locator(".row").first()).toEqual([
    "Singles and Pairs #1 50 points 2 tiles away",
  ]);
  await typedHand(page).fill("11447m 14477p FF NN");
  await headline(page).toBe("50 points");
  expect(page.url()).not.toContain("11447a");
});
