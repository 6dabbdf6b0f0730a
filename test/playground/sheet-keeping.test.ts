// Nothing that a player entered is lost. Under hkos, 3 faan on a discard is paid 16, 8 and 8, and each faan doubles it.

import { expect, test } from "vitest";
import { button, choose, contentOf, eventually, goTo, part, phone, textsOf, usePlayground } from "./player.js";
import {
  balances,
  debts,
  edit,
  form,
  heading,
  openFile,
  radio,
  rowForm,
  saveFile,
  sayTotal,
  sayWho,
  sheetText,
  start,
  stories,
  tick,
  withSheets,
  won,
  write,
} from "./scorer.js";

const open = usePlayground();
const sheetOf = withSheets(open);
const THREE_HANDS = [won("Bo", "Cy", 3), won("Cy", "Di", 3), won("Di", "Ann", 3)];
const AFTER_THREE = ["−32", "+16", "+8", "+8"];

test("an early entry is mended, moved and removed, the rest stays, and undo survives a reload", async () => {
  const page = await sheetOf("hkos", THREE_HANDS, {}, phone(320));
  await edit(page, 2);
  await rowForm(page).getByLabel("Total faan").fill("4");
  await button(page, "Save the change").click();
  await balances(page).toEqual(["−40", "+8", "+40", "−8"]);
  await edit(page, 2);
  await button(page, "Move earlier").click();
  await stories(page).toEqual(["Di wins 3 faan from Ann", "Bo wins 3 faan from Cy", "Cy wins 4 faan from Di"]);
  await button(page, "Remove").click();
  await balances(page).toEqual(["−24", "+24", "−24", "+24"]);
  await page.reload();
  for (let step = 0; step < 3; step++) await button(page, "Undo").click();
  await balances(page).toEqual(AFTER_THREE);
  await page.reload();
  await button(page, "Redo").click();
  await balances(page).toEqual(["−40", "+8", "+40", "−8"]);
});

test("an entry that no longer fits is marked with its cause, and counts again once it fits", async () => {
  const heavenly = { type: "win", from: "wall", winners: [{ player: "Bo", patterns: { heavenly: 1 } }] };
  const page = await sheetOf("hkos", [won("Bo", "Cy", 3), heavenly, won("Di", "Ann", 3)]);
  await edit(page, 1);
  await choose(rowForm(page), "Winner", "Ann");
  await textsOf(rowForm(page).locator(".notice")).toEqual([
    expect.stringContaining("1 later entry will no longer fit"),
  ]);
  await button(page, "Save the change").click();
  await textsOf(page.locator(".unfit .reason")).toEqual([expect.stringMatching(/^Not counted\..*Heavenly Hand/)]);
  await textsOf(page.getByRole("alert")).toEqual(["Entry 2 no longer fits, and is not counted."]);
  await balances(page).toEqual(["+16", "−16", "−24", "+24"]);
  await page.reload();
  await edit(page, 2);
  await button(page, "Add one before").click();
  await sayTotal(rowForm(page), "Cy", "Di", "3");
  await write(rowForm(page));
  await eventually(() => page.locator(".history > li").count()).toBe(4);
  expect(await page.locator(".unfit").count()).toBe(0);
});

test("a meld keeps its feeder when an earlier entry moves the seats", async () => {
  // Bo deals the second hand, so Cy, who fed the last dragon, sits south.
  const hand = { tiles: "123m 99p [555z@west] [666z@west] [777z@south]", winningTile: "9p" };
  const page = await sheetOf("hkos", [
    won("Bo", "Cy", 3),
    { type: "win", from: "wall", winners: [{ player: "Ann", hand }] },
  ]);
  await stories(page).toEqual([expect.stringContaining("Cy is liable"), expect.anything()]);
  await edit(page, 1);
  await button(page, "Remove").click();
  await balances(page).toEqual(["+384", "0", "−384", "0"]);
});

test("a mended name keeps its money, in the entries and in a half-filled form", async () => {
  const page = await sheetOf("hkos", [...THREE_HANDS, { type: "new-game", players: ["Ann", "Bo", "Ed", "Di"] }]);
  await sayTotal(page, "Bo", "Ann", "3");
  await page.getByText("Mend names").click();
  await page.getByLabel("Name of Cy").fill("Ed");
  await textsOf(page.getByRole("alert")).toEqual([expect.stringMatching(/name/)]);
  await page.getByLabel("Name of Cy").fill("Cy");
  await page.getByLabel("Name of Bo").fill(" <img src=x> ");
  await button(page, "Save them").click();
  await write(page);
  await balances(page).toEqual(["−48", "+48", "+8", "0", "−8"]);
  await textsOf(part(page, "Balances").locator("dt")).toEqual([
    "Ann North",
    "<img src=x> East",
    "Cy Has left",
    "Di West",
    "Ed South",
  ]);
  expect(await page.locator("img").count()).toBe(0);
});

test("a debt is marked as paid, once for a double tap, and the balances stay", async () => {
  const page = await sheetOf("hkos", [won("Bo", "Cy", 4)]);
  await button(page, "Mark as paid").first().dblclick();
  await debts(page).toEqual(["Cy owes Bo 32", "Di owes Bo 16"]);
  await choose(page, "Kind of entry", "Debt paid");
  await choose(page, "Who paid", "Cy");
  await choose(page, "To whom", "Bo");
  await page.getByLabel("Amount").fill("３２");
  await write(page);
  await debts(page).toEqual(["Di owes Bo 16"]);
  await balances(page).toEqual(["−16", "+64", "−32", "−16"]);
});

test("a form with two winners outlives another page, a reload and another tab's entry", async () => {
  const page = await sheetOf("riichi");
  await sayTotal(page, "Bo", "Di", "1");
  await page.getByLabel("Fu", { exact: true }).fill("30");
  await button(page, "Add another winner of this tile").click();
  await choose(page, "Winner 2", "Cy");
  await goTo(page, "Hand");
  await goTo(page, "Score sheet");
  await page.reload();
  const other = await open.beside(page, "#table=riichi&view=sheet");
  await choose(other, "Kind of entry", "Ready");
  await choose(other, "Who declares ready", "Ann");
  await write(other);
  await balances(page).toEqual(["−1,000", "0", "0", "0"]);
  await page.getByLabel("Total han").last().fill("5");
  await write(page);
  // Bo is nearer to Di, and takes the deposit.
  await balances(other).toEqual(["−1,000", "+2,000", "+8,000", "−9,000"]);
});

test("a mend finds its entry after another tab has moved it, and is kept if that tab removes it", async () => {
  const page = await sheetOf("hkos", THREE_HANDS);
  const other = await open.beside(page, "#table=hkos&view=sheet");
  const mendElsewhere = async (number, removed) => {
    await edit(page, number);
    await rowForm(page).getByLabel("Total faan").fill("4");
    await edit(other, removed);
    await button(other, "Remove").click();
  };
  await mendElsewhere(2, 1);
  await eventually(() => page.locator(".history > li").count()).toBe(2);
  await button(page, "Save the change").click();
  await stories(other).toEqual(["Di wins 3 faan from Ann", "Cy wins 4 faan from Di"]);
  await mendElsewhere(2, 2);
  await page.getByText("The entry that you were editing is gone").waitFor();
  await button(page, "Save the change").click();
  await stories(other).toEqual(["Di wins 4 faan from Ann", "Cy wins 4 faan from Di"]);
});

test("rescoring is offered only once the rules differ, with a preview and undo", async () => {
  const page = await sheetOf("hkos", [won("Bo", "Cy", 3)], { houseRules: { stake: 10 } });
  const setStake = async (stake) => {
    await goTo(page, "House rules");
    await page.getByLabel("Stake").fill(stake);
    await goTo(page, "Score sheet");
    await balances(page).toEqual(["−80", "+320", "−160", "−80"]);
  };
  await heading(page).toEqual([expect.stringContaining("Stake ×10")]);
  expect(await button(page, "Rescore…").count()).toBe(0);
  for (const same of ["1", "10"]) {
    await setStake(same);
    expect(await button(page, "Rescore…").count()).toBe(0);
  }
  await setStake("2");
  await button(page, "Rescore…").click();
  await textsOf(page.locator(".other-rules tbody tr")).toEqual(["Ann−80−16", "Bo+320+64", "Cy−160−32", "Di−80−16"]);
  await button(page, "Rescore by these rules").click();
  await balances(page).toEqual(["−16", "+64", "−32", "−16"]);
  await button(page, "Undo").click();
  await balances(page).toEqual(["−80", "+320", "−160", "−80"]);
});

test("a file is opened beside the open sheet, and an erased sheet can be brought back", async () => {
  const page = await sheetOf("hkos", THREE_HANDS);
  const saved = await saveFile(page);
  expect(JSON.parse(saved)).toEqual(JSON.parse(sheetText("hkos", THREE_HANDS)));
  await sayWho(form(page), "Ann", "Wall");
  await tick(page, "Half Flush").check();
  await write(page);
  await choose(page, "Winner", "Di");

  await openFile(page, "[1, 2]");
  await textsOf(page.getByRole("alert")).toEqual([expect.stringContaining("not a score sheet")]);
  await openFile(page, saved.replace('"total": 3', '"total": "x"'));
  await textsOf(page.getByRole("alert")).toEqual([expect.stringContaining("Entry 1 has a fault")]);
  await openFile(page, `\uFEFF${saved.replaceAll("\n", "\r\n")}`);
  await balances(page).toEqual(AFTER_THREE);
  await button(page, "Erase").click();
  await page.reload();
  await button(page, "Bring back the last erased").click();
  await button(page, "Open").click();
  await balances(page).toEqual(["+64", "−16", "−24", "−24"]);
  expect(await radio(page, "Winner", "Di").isChecked()).toBe(true);
});

test("stored text that is no sheet is kept when a new one is started", async () => {
  const page = await open("#view=sheet");
  await page.evaluate(() => localStorage.setItem("mahjong-scoring.sheet", '{"format":3}'));
  await page.reload();
  await start(page);
  await textsOf(page.locator(".shelf p")).toEqual([expect.stringContaining("cannot be opened")]);
  expect(await saveFile(page, page.locator(".shelf"))).toBe('{"format":3}');
});

test("where storage is refused the sheet works, and says that a reload would lose it", async () => {
  const page = await open.apart("#view=sheet", {}, () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await start(page);
  await sayTotal(page, "Bo", "Cy", "3");
  await write(page);
  await balances(page).toEqual(["−8", "+32", "−16", "−8"]);
  await textsOf(page.getByRole("alert")).toContainEqual(expect.stringContaining("not storing the sheet"));
});

test("a half-made mend outlives a look at another row, and Close gives it up", async () => {
  const page = await sheetOf("hkos", [won("Bo", "Cy", 3), won("Di", "Cy", 4)]);
  const total = rowForm(page).getByLabel("Total faan");
  await edit(page, 1);
  await total.fill("7");
  await edit(page, 2);
  await contentOf(total).toBe("4");
  await edit(page, 1);
  await contentOf(total).toBe("7");
  await button(page, "Close").click();
  await edit(page, 1);
  await contentOf(total).toBe("3");
});

test("names that are mended in two tabs are both kept", async () => {
  const page = await sheetOf("hkos", [won("Bo", "Cy", 3)]);
  const other = await open.beside(page, "#table=hkos&view=sheet");
  for (const tab of [page, other]) await tab.getByText("Mend names").click();
  await page.getByLabel("Name of Bo").fill("Bob");
  await other.getByLabel("Name of Cy").fill("Cyril");
  await other.getByLabel("Last round").selectOption("east");
  await button(other, "Save them").click();
  await page.getByLabel("Name of Cyril").waitFor();
  await button(page, "Save them").click();
  await stories(page).toEqual(["Bob wins 3 faan from Cyril"]);
  await contentOf(page.getByLabel("Last round")).toBe("east");
});

test("rescoring by another card keeps a win on its own line, or marks it", async () => {
  const [run, pairs] = ["1111a 2b 333c 4b 5555a F (any run) X30", "11447a 14477b FF NN C50"];
  const page = await open("#table=american&view=rules");
  const useCard = async (...lines) => {
    await goTo(page, "Card & rules");
    await page.getByLabel("The lines of your card").fill(["[Runs]", ...lines].join("\n"));
    await goTo(page, "Score sheet");
  };
  const rescore = async (...lines) => {
    await useCard(...lines);
    await button(page, "Rescore…").click();
    await button(page, "Rescore by these rules").click();
  };
  await useCard(run);
  await start(page);
  await sayWho(page, "Bo", "Cy");
  await tick(page, "Runs #1").check();
  await write(page);
  await rescore(pairs, run);
  await stories(page).toEqual([expect.stringMatching(/^Bo wins 30 points from CyRuns #2/)]);
  await rescore(pairs, "11447a 14477b FF SS C60");
  await textsOf(page.getByRole("alert")).toEqual(["Entry 1 no longer fits, and is not counted."]);
  await rescore(run.replace("X30", "X35"));
  await balances(page).toEqual(["−35", "+140", "−70", "−35"]);
});

test("starting or opening a sheet picks its table, for the next visit too", async () => {
  const page = await open("#table=riichi&view=sheet");
  const table = page.locator(".table-picker select");
  await start(page);
  await page.goto(open.site().url);
  await contentOf(table).toBe("riichi");
  await goTo(page, "Score sheet");
  await openFile(page, sheetText("sichuan"));
  await contentOf(table).toBe("sichuan");
  await button(page, "Open").click();
  await contentOf(table).toBe("riichi");
});

test("a row's form that was not touched follows an undo", async () => {
  const page = await sheetOf("hkos", [won("Bo", "Cy", 3)]);
  const total = rowForm(page).getByLabel("Total faan");
  await edit(page, 1);
  await total.fill("5");
  await button(page, "Save the change").click();
  await edit(page, 1);
  await button(page, "Undo").click();
  await contentOf(total).toBe("3");
});
