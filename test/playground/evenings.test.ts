// Whole evenings are written through the form. After each entry the page shows the money of the library's `ledger`.

import { expect, test } from "vitest";
import { rulesets } from "../../rulesets/index.js";
import { defineCard } from "../../src/config/index.js";
import { describeRuleset, labels, ledger } from "../../src/index.js";
import { button, choose, eventually, goTo, part, textsOf, usePlayground } from "./player.js";
import { balances, debts, PLAYERS, saveFile, start, tick, tiles, won, write } from "./scorer.js";

const open = usePlayground();

const ticked = (player, from, patterns, more) => ({ type: "win", from, winners: [{ player, patterns, ...more }] });
const tiled = (player, from, hand) => ({ type: "win", from, winners: [{ player, hand }] });
const instant = (player, kind, more) => ({ type: "instant", player, kind, ...more });
const ready = (player) => ({ type: "ready", player });
const DRAW = { type: "draw" };
const CARD = "[Runs]\n1111a 2b 333c 4b 5555a F (any run) X30\n[Pairs]\n11447a 14477b FF NN C50";

const EVENINGS = {
  riichi: [
    ready("Bo"),
    ticked("Bo", "Cy", ["all-simples", "dora"], { fu: 30 }),
    ready("Ann"),
    { type: "draw", ready: ["Bo"] },
    { type: "draw", aborted: true },
    { type: "win", from: "Ann", winners: [won("Cy", "", 2, { fu: 40 }), won("Di", "", 5)].flatMap((e) => e.winners) },
    tiled("Ann", "wall", { tiles: "23m 567p 234678s 88p 4m", winningTile: "4m", indicators: "1m" }),
    { type: "false-win", player: "Bo", from: "wall" },
    won("Cy", "Bo", 3, { fu: 30 }),
    DRAW,
    { type: "draw", terminalDiscards: ["Di"] },
    won("Ann", "wall", 6),
    ready("Cy"),
    { type: "draw" },
  ],
  "riichi-three-player": [
    ready("Cy"),
    won("Cy", "wall", 4, { fu: 30 }),
    { type: "draw", ready: ["Bo"] },
    tiled("Ann", "Bo", { tiles: "234567p 23678s 88p 4s", bonus: "4z", winningTile: "4s", indicators: "9m" }),
    won("Bo", "Ann", 26),
    { type: "new-game" },
    won("Ann", "Cy", 5),
  ],
  sichuan: [
    instant("Ann", "concealed-kong"),
    instant("Bo", "fed-kong", { from: "Di" }),
    tiled("Cy", "Ann", { tiles: "123456789m 234p 55p", winningTile: "5p", voidSuit: "bamboo" }),
    instant("Di", "added-kong"),
    ticked("Bo", "wall", ["all-pungs"]),
    { type: "draw", hands: [{ player: "Di", hand: { tiles: "1112345678999m", voidSuit: "dots" } }] },
    { type: "win", from: "Cy", winners: [won("Ann", "", 1), won("Di", "", 2)].flatMap((e) => e.winners) },
    won("Bo", "wall", 0),
    { type: "false-win", player: "Ann", from: "Bo" },
    { type: "draw", hands: [{ player: "Bo", total: 2 }] },
  ],
  "zung-jung": [
    ticked("Bo", "Cy", ["half-flush", "dragon-pung"], { closed: false }),
    won("Ann", "wall", 25),
    won("Di", "Ann", 70, { liable: "nobody" }),
    DRAW,
    won("Cy", "Bo", 400),
    won("Cy", "Bo", 1),
  ],
  "chinese-official": [
    ticked("Bo", "Cy", ["all-pungs", "half-flush"], { closed: false }),
    { type: "false-win", player: "Di", from: "Ann", cause: "below-minimum" },
    won("Ann", "wall", 12),
    DRAW,
    tiled("Cy", "Di", { tiles: "123456789m 234p 55p", winningTile: "5p", bonus: "12f" }),
    { type: "new-game", players: ["Di", "Ann", "Eve", "Cy"] },
    won("Eve", "Di", 8),
  ],
  american: [
    ticked("Bo", "Cy", ["Runs #1"], { jokerless: true }),
    DRAW,
    tiled("Di", "wall", { tiles: "11447m 14477p FF 44z", winningTile: "4z" }),
    { type: "paid", from: "Cy", to: "Bo", amount: 100 },
    won("Ann", "Di", 25),
  ],
  singapore: [
    instant("Bo", "animal-pair"),
    instant("Cy", "open-kong"),
    DRAW,
    instant("Ann", "seat-flowers"),
    ticked("Ann", "wall", ["half-flush"]),
    won("Di", "Bo", 7, { liable: "Cy" }),
    { type: "transfer", from: "Di", to: "Ann", amount: 5 },
  ],
  "taiwanese-club": [
    won("Ann", "Bo", 24),
    instant("Cy", "concealed-kong"),
    won("Ann", "wall", 30),
    DRAW,
    won("Di", "Ann", 21),
  ],
  "taiwanese-classic": [
    ticked("Ann", "Bo", ["dragon-pung"], { closed: false }),
    { ...won("Cy", "wall", 3), east: "Di" },
    DRAW,
    tiled("Bo", "Cy", { tiles: "123456789m 234567p 55s", winningTile: "5s" }),
  ],
};

const KINDS = {
  ...{ win: "Win", draw: "No winner", instant: "Kong or bonus", ready: "Ready", "false-win": "False win" },
  ...{ paid: "Debt paid", transfer: "Other debt", "new-game": "New game" },
};
const party = (name) => (name === "wall" ? "Wall" : name);
const group = (page, name) => page.getByRole("group", { name, exact: true });

async function fillWorth(scope, { total, patterns, hand, fu, closed, jokerless, liable }, about) {
  await choose(scope, "Score it by", hand ? "Tiles" : patterns ? "Patterns" : "Total");
  if (total !== undefined) await scope.getByLabel(/^Total \w/).fill(String(total));
  for (const id of patterns ?? []) await tick(scope, about.patterns.find((each) => each.id === id).name).check();
  if (hand) await tiles(scope).fill(hand.tiles);
  if (hand?.bonus) await scope.getByLabel(/^(Bonus tiles|Beside the hand)$/).fill(hand.bonus);
  if (hand?.indicators) await scope.getByLabel("Indicators", { exact: true }).fill(hand.indicators);
  if (hand?.voidSuit) await scope.getByLabel("Void suit").selectOption(hand.voidSuit);
  if (fu) await scope.getByLabel("Fu", { exact: true }).fill(String(fu));
  if (closed === false) await choose(scope, "The hand was", "Open");
  if (jokerless) await scope.getByLabel("No joker in the hand").check();
  if (liable) await scope.getByLabel("Liable player").selectOption(liable);
}

const FILL = {
  async win(page, { from, winners, east }, about) {
    for (const [place, winner] of winners.entries()) {
      if (place > 0) await button(page, "Add another winner of this tile").click();
      await choose(page, place > 0 ? `Winner ${place + 1}` : "Winner", winner.player);
      await choose(page, "Winning tile came from", party(from));
      await fillWorth(page.locator(".winner").nth(place), winner, about);
    }
    if (east) await choose(page, "Whom the dice made east", east);
  },
  async draw(page, { aborted, ready = [], terminalDiscards = [], hands = [] }) {
    if (aborted) await page.getByLabel("The hand was aborted").check();
    for (const name of ready) await group(page, "Who was ready?").getByLabel(name).check();
    for (const name of terminalDiscards)
      await group(page, "Who discarded only ones, nines and honours?").getByLabel(name).check();
    for (const { player, total, hand } of hands) {
      await choose(page, player, hand ? "Tiles" : "Ready");
      await page.getByLabel(hand ? `Tiles of ${player}` : `Best wait of ${player}`).fill(hand?.tiles ?? String(total));
      if (hand) await page.getByLabel("Void suit").selectOption(hand.voidSuit);
    }
  },
  async instant(page, { player, kind, from }) {
    await choose(page, "Who is paid", player);
    await page.getByRole("combobox", { name: "For" }).selectOption(kind);
    if (from) await choose(page, "Fed by", from);
  },
  ready: (page, { player }) => choose(page, "Who declares ready", player),
  async "false-win"(page, { player, from, cause }) {
    await choose(page, "Who declared it", player);
    await choose(page, "On a tile from", party(from));
    if (cause) await choose(page, "Why it was no win", "Below the minimum");
  },
  async paid(page, { type, from, to, amount }) {
    await choose(page, type === "paid" ? "Who paid" : "Who owes it", from);
    await choose(page, "To whom", to);
    await page.getByLabel("Amount").fill(String(amount));
  },
  transfer: (page, entry) => FILL.paid(page, entry),
  async "new-game"(page, { players = [] }) {
    for (const [place, name] of players.entries())
      await page.getByRole("textbox", { name: Object.values(labels().winds)[place], exact: true }).fill(name);
  },
};

const written = (sum, signDisplay = "auto") => sum.toLocaleString("en", { signDisplay }).replace("-", "−");

test.each(Object.entries(EVENINGS))("an evening of %s", async (id, entries) => {
  const ruleset = id === "american" ? defineCard(CARD) : rulesets.find((each) => each.id === id);
  const about = describeRuleset(ruleset);
  const players = PLAYERS.slice(0, about.players);
  const booksAfter = (count) => ledger({ format: 2, players, entries: entries.slice(0, count) }, ruleset);
  const books = booksAfter(entries.length);
  const page = await open(`#table=${id}&view=rules`);
  if (id === "american") await page.getByLabel("The lines of your card").fill(CARD);
  await goTo(page, "Score sheet");
  await start(page, players);
  for (const [place, entry] of entries.entries()) {
    await choose(page, "Kind of entry", KINDS[entry.type]);
    await FILL[entry.type](page, entry, about);
    await write(page);
    await eventually(() => page.locator(".history > li").count()).toBe(place + 1);
    const sums = Object.values(booksAfter(place + 1).balances);
    await balances(page).toEqual(sums.map((sum) => written(sum - about.game.points, "exceptZero")));
  }
  await debts(page).toEqual(books.debts.map(({ from, to, amount }) => `${from} owes ${to} ${written(amount)}`));
  const ranked = books.finished ? books.standings.map(({ player }) => player) : [];
  await textsOf(part(page, "Standings").locator("tbody th")).toEqual(ranked);
  expect(ledger(JSON.parse(await saveFile(page)).game, ruleset).balances).toEqual(books.balances);
});
