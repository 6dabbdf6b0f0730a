// A form offers what can be said, asks for what the money turns on, and each row tells what explains its money.

import { expect, test } from "vitest";
import { rulesets } from "../../rulesets/index.js";
import { describeRuleset, score, WINDS } from "../../src/index.js";
import { button, choose, eventually, netsIn, part, pickFrom, textsOf, usePlayground } from "./player.js";
import {
  balances,
  debts,
  edit,
  PLAYERS,
  question,
  radio,
  refusal,
  sayTotal,
  sayWho,
  sheetText,
  start,
  stories,
  tick,
  tiles,
  withSheets,
  won,
  write,
} from "./scorer.js";

const open = usePlayground();
const sheetOf = withSheets(open);
const rows = (scope) => textsOf(scope.locator("tbody tr"));
const isOff = (control) => eventually(() => control.isDisabled());

test("only what can be ticked is offered, and the circumstances fill in the rest", async () => {
  const page = await sheetOf("hkos");
  await sayWho(page, "Bo", "Wall");
  expect(await tick(page, "Self-Draw").count()).toBe(0);
  await isOff(tick(page, "Heavenly Hand")).toBe(true);
  await isOff(tick(page, "Robbing (a|the) Kong")).toBe(true);
  await tick(page, "Dragon Pung").check();
  await isOff(tick(page, "Full Flush")).toBe(true);
  await page.getByText("Counted for you: Self-Draw").waitFor();
  await refusal(page).toEqual([expect.stringContaining("2 of the 3")]);
  const more = button(page, "One more Dragon Pung");
  for (let taps = 0; taps < 2; taps++) await more.click();
  await isOff(more).toBe(true);
  for (let taps = 0; taps < 2; taps++) await button(page, "One fewer Dragon Pung").click();
  await page.getByLabel("The table agrees").check();
  await write(page);
  await balances(page).toEqual(["−8", "+24", "−8", "−8"]);
  await stories(page).toEqual([expect.stringMatching(/^Bo wins 2 faan, self-drawnPaid as agreed$/)]);
});

test("agreeing keeps what was added, and lets ticks conflict", async () => {
  const page = await sheetOf("hkos");
  await sayWho(page, "Bo", "Wall");
  await tick(page, "All Pungs").check();
  await isOff(tick(page, "All Chows")).toBe(true);
  await page.getByLabel("The table agrees").check();
  await netsIn(page.locator(".preview")).toEqual(["−32", "+96", "−32", "−32"]);
  await tick(page, "All Chows").check();
  await write(page);
  await stories(page).toEqual([expect.stringMatching(/^Bo wins 5 faan.*Self-Draw.*Paid as agreed$/)]);
});

test("with no tick the patterns are asked for, and taking back an agreement takes back what it ticked", async () => {
  const page = await sheetOf("hkos");
  await sayWho(page, "Bo", "Wall");
  await question(page).toEqual(["Tick the hand's patterns."]);
  await tick(page, "All Pungs").check();
  await page.getByLabel("The table agrees").check();
  await page.getByLabel("The table agrees").uncheck();
  await choose(page, "Winning tile came from", "Cy");
  await netsIn(page.locator(".preview")).toEqual(["−8", "+32", "−16", "−8"]);
});

test("agreeing keeps a ready winner's declaration in their tiles", async () => {
  const page = await sheetOf("riichi", [{ type: "ready", player: "Bo" }]);
  await debts(page).toEqual(["Bo owes the table 1,000"]);
  await sayWho(page, "Bo", "Cy");
  await choose(page, "Score it by", "Tiles");
  await tiles(page).fill("23m 567p 234678s 88p 4m");
  await page.getByLabel("The table agrees").check();
  await write(page);
  await balances(page).toEqual(["0", "+3,900", "−3,900", "0"]);
});

test("a hand that is typed over another wins on its own last tile", async () => {
  const hand = { tiles: "23m 567p 234678s 88p 4m", winningTile: "4m", indicators: [] };
  const page = await sheetOf("riichi", [{ type: "win", from: "Cy", winners: [{ player: "Bo", hand }] }]);
  await edit(page, 1);
  await tiles(page).fill("234m 567p 23468s 88p 7s");
  await netsIn(page.locator(".row-tools .preview")).toEqual(["0", "+1,300", "−1,300", "0"]);
});

test("names that are numbers keep their order, and a discarder who pays no more is not called liable", async () => {
  const page = await sheetOf("zung-jung", [], { players: ["4", "3", "2", "1"] });
  await sayTotal(page, "4", "2", "1");
  await textsOf(page.locator(".preview dt")).toEqual(["4", "3", "2", "1"]);
  await write(page);
  await sayTotal(page, "4", "2", "30");
  await write(page);
  await stories(page).toEqual(["4 wins 30 points from 22 is liable", "4 wins 1 point from 2"]);
});

test("the fu and a closed hand are asked for, as questions", async () => {
  const page = await sheetOf("riichi");
  await sayWho(page, "Bo", "Cy");
  await tick(page, "Half Flush").check();
  await question(page).toEqual([expect.stringMatching(/fu|closed/)]);
  await page.getByLabel("Fu", { exact: true }).fill("4o");
  await textsOf(page.locator(".fault")).toEqual(["Type a whole number."]);
  await page.getByLabel("Fu", { exact: true }).fill("40");
  await question(page).toEqual([expect.stringContaining("closed")]);
  await choose(page, "The hand was", "Open");
  await netsIn(page.locator(".preview")).toEqual(["0", "+2,600", "−2,600", "0"]);
  await choose(page, "The hand was", "Not said");
  await tick(page, "Riichi").check();
  await write(page);
  await balances(page).toEqual(["0", "+8,000", "−8,000", "0"]);
});

test("a ready winner is asked for both kinds of indicator, and the rows tell of sticks and counters", async () => {
  const page = await sheetOf("riichi", [{ type: "ready", player: "Ann" }]);
  await choose(page, "Kind of entry", "No winner");
  expect(await page.getByRole("group", { name: "Who was ready?" }).getByLabel("Ann").isChecked()).toBe(true);
  await write(page);
  await textsOf(page.locator(".state")).toEqual(["East round, hand 1 · Ann deals · 1 repeat · 1 counter"]);
  await sayWho(page, "Bo", "Cy");
  await choose(page, "Score it by", "Tiles");
  await tiles(page).fill("二三萬 567p 234678s 88p 4m");
  await choose(page, "Kind of entry", "Ready");
  await choose(page, "Who declares ready", "Bo");
  await write(page);
  await question(page).toEqual([expect.stringContaining("the indicators")]);
  await pickFrom(page, "Add to Indicators", "1 characters");
  await question(page).toEqual([expect.stringContaining("the hidden indicators")]);
  await page.getByLabel("No hidden indicators count").check();
  await write(page);
  // Riichi, Pinfu, All Simples and one dora are 7,700.
  await balances(page).toEqual(["+2,000", "+8,000", "−9,000", "−1,000"]);
  await stories(page).toEqual([
    expect.stringMatching(/^Bo wins 4 han 30 fu from Cy.*Declared ready · 300 for counters · 2,000 from the table/),
    "Bo declares ready1,000 goes on the table",
    "Nobody winsReady: Ann",
    "Ann declares ready1,000 goes on the table",
  ]);
});

test("a hand whose feeder could be liable is asked who fed it", async () => {
  const page = await sheetOf("hkos");
  await sayWho(page, "Bo", "Wall");
  await choose(page, "Score it by", "Tiles");
  await tiles(page).fill("123m [555z] [666z] [777z] 99p");
  await question(page).toEqual([expect.stringContaining("who is liable")]);
  await page.getByLabel("Who fed Red dragon").selectOption("Di");
  await netsIn(page.locator(".preview")).toEqual(["0", "+384", "0", "−384"]);
  await page.getByLabel("Liable player").selectOption("nobody");
  await write(page);
  await balances(page).toEqual(["−128", "+384", "−128", "−128"]);
});

test("a total is asked for the part that the liable player answers for", async () => {
  const page = await sheetOf("riichi", [], { houseRules: { variants: ["mahjong-soul"] } });
  await sayTotal(page, "Bo", "Wall", "26");
  await page.getByLabel("Liable player").selectOption("Cy");
  await question(page).toEqual([expect.stringContaining("answers for")]);
  await page.getByLabel("The han that they answer for").fill("13");
  await write(page);
  await balances(page).toEqual(["−16,000", "+64,000", "−40,000", "−8,000"]);
  await stories(page).toEqual([expect.stringContaining("Cy is liable for 13 han")]);
});

test("a false win is asked for its cause, and a game is ranked in table points", async () => {
  const page = await sheetOf("chinese-official");
  await choose(page, "Kind of entry", "False win");
  await choose(page, "Who declared it", "Bo");
  await choose(page, "On a tile from", "Cy");
  await question(page).toEqual([expect.stringContaining("why the win was false")]);
  await choose(page, "Why it was no win", "Not a winning hand");
  await write(page);
  await choose(page, "Kind of entry", "New game");
  await write(page);
  // Three share the 4, 2 and 1 table points.
  await rows(part(page, "Earlier games")).toEqual(["1Ann202.33", "1Cy202.33", "1Di202.33", "4Bo−600"]);
});

test("25,000 is read, and a finished game shows why, and its standings", async () => {
  const page = await open("#table=riichi&view=sheet");
  await page.getByLabel("Each starts with").fill("25.000");
  await isOff(button(page, "Start the sheet")).toBe(true);
  await page.getByLabel("Each starts with").fill("25,000");
  await start(page);
  await sayTotal(page, "Bo", "Cy", "13");
  await write(page);
  const ranking = ["1Bo57,000+67.0", "2Ann25,000+5.0", "3Di25,000−15.0", "4Cy−7,000−57.0"];
  await rows(part(page, "Standings")).toEqual(ranking);
  await textsOf(page.locator("caption")).toEqual(["A player is below zero"]);
  await write(page);
  await rows(part(page, "Earlier games")).toEqual(ranking);
  await balances(page).toEqual(["0", "+32,000", "−32,000", "0"]);
});

test("a card's lines come with their tiles, in the form and in the row", async () => {
  const page = await sheetOf("american");
  await sayWho(page, "Bo", "Cy");
  await page.getByRole("checkbox", { name: "Year #4 25 EEE 2027a 777a DDDDa" }).check();
  await page.getByLabel("No joker in the hand").check();
  await write(page);
  await stories(page).toEqual(["Bo wins 25 points from CyYear #4 · JokerlessEEE 2027a 777a DDDDa"]);
  await balances(page).toEqual(["−50", "+200", "−100", "−50"]);
});

test("Sichuan: kong money, a winner who is out, and the hands at the draw", async () => {
  const page = await sheetOf("sichuan");
  await choose(page, "Kind of entry", "Kong or bonus");
  await choose(page, "Who is paid", "Ann");
  await page.getByRole("combobox", { name: "For" }).selectOption("concealed-kong");
  await write(page);
  await sayTotal(page, "Bo", "Cy", "1");
  await write(page);
  await balances(page).toEqual(["+6", "0", "−4", "−2"]);
  await isOff(radio(page, "Winner", "Bo")).toBe(true);
  await choose(page, "Kind of entry", "No winner");
  await choose(page, "Cy", "Tiles");
  await page.getByLabel("Tiles of Cy").fill("1112345678999m");
  await choose(page, "Di", "Ready");
  await page.getByLabel("Best wait of Di").fill("1");
  await write(page);
  // Ann returns the 6, and pays 8 for a Full Flush with a Root, and 2.
  await balances(page).toEqual(["−10", "+2", "+6", "+2"]);
  await stories(page).toContainEqual(
    expect.stringMatching(/Ready: Cy, Di · Kong money is returned by Ann.*Cy is ready for 3 fan.*: Bo$/),
  );
  await textsOf(page.locator(".state")).toEqual(["East round, hand 2 · Bo deals"]);
});

test("three players, a fed kong, another debt and a newcomer", async () => {
  const page = await open("#table=malaysian&view=sheet");
  await start(page, ["Ann", "Bo", "Cy"]);
  await choose(page, "Kind of entry", "Kong or bonus");
  await choose(page, "Who is paid", "Bo");
  await page.getByRole("combobox", { name: "For" }).selectOption("fed-kong");
  await choose(page, "Fed by", "Cy");
  await write(page);
  await choose(page, "Kind of entry", "Other debt");
  await choose(page, "Who owes it", "Ann");
  await choose(page, "To whom", "Cy");
  await page.getByLabel("Amount").fill("5");
  await write(page);
  await choose(page, "Kind of entry", "New game");
  await page.getByRole("textbox", { name: "West" }).fill("Di");
  await page.getByText("New at the table, with no money yet: Di").waitFor();
  await write(page);
  await balances(page).toEqual(["−5", "+2", "+3", "0"]);
});

test.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))(
  "%s: a hand's form says what its entry said",
  async (id, ruleset) => {
    const { patterns, players: size } = describeRuleset(ruleset);
    const examples = patterns.flatMap(({ on, example }) => (on && example ? [{ round: "east", ...example }] : []));
    const fits = (hand) =>
      hand.round === "east" && !hand.dealerStreak && !hand.dealer && !hand.liable && score(hand, ruleset).valid;
    // The one that says most.
    const [example] = examples.filter(fits).sort((a, b) => JSON.stringify(b).length - JSON.stringify(a).length);
    const { seat, from, round, ...hand } = example;
    const nameAt = (wind) => PLAYERS[WINDS.indexOf(wind)] ?? wind;
    const entry = { type: "win", from: nameAt(from), winners: [{ player: nameAt(seat), hand }], agreed: true };
    const page = await sheetOf(id, [entry], { players: PLAYERS.slice(0, size) });
    await edit(page, 1);
    const { net } = score(example, ruleset);
    const written = WINDS.slice(0, size).map((wind) =>
      net[wind].toLocaleString("en", { signDisplay: "exceptZero" }).replace("-", "−"),
    );
    await netsIn(page.locator(".row-tools .preview")).toEqual(written);
  },
);

test.each([
  ["zh-TW", "Bo和 3 番，Cy出銃"],
  ["zh-CN", "Bo和 3 番，Cy点炮"],
  ["ja", "BoがCyからロン"],
])("the sheet speaks %s", async (locale, told) => {
  const page = await open.apart("#table=hkos&view=sheet", { locale });
  await page.locator(".sheet input[type=file]").setInputFiles({
    name: "a.json",
    mimeType: "application/json",
    buffer: Buffer.from(sheetText("hkos", [won("Bo", "Cy", 3)])),
  });
  await stories(page).toEqual([expect.stringContaining(told)]);
  await page.locator(".history > li > button").click();
  const text = await page.locator(".sheet").evaluate((sheet) => {
    // The ruleset's own names may have no Japanese.
    for (const part of sheet.querySelectorAll(".ticks, .sheet-heading h2")) part.remove();
    return sheet.textContent;
  });
  expect(text.replaceAll(/Ann|Bo|Cy|Di/g, "").match(/[A-Za-z]{2,}/g)).toBe(null);
});
