// The page reads a hand as the library does, however it is spelt or typed.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatHand, formatTiles, parseHand } from "../../src/index.js";
import {
  button,
  choose,
  contentOf,
  eventually,
  headline,
  netsIn,
  tap,
  textsOf,
  typedHand,
  usePlayground,
} from "./player.js";

const open = usePlayground();
const MANUAL = readFileSync("docs/notation.md", "utf8");

/** The examples in one column of the first table under a heading of the manual. */
function examplesUnder(heading, column) {
  const rows = MANUAL.slice(MANUAL.indexOf(heading))
    .match(/(^\|.*\n)+/m)[0]
    .trim()
    .split("\n")
    .slice(2);
  return rows
    .map((row) => row.split(" | "))
    .map((cells) => [cells[0], [...cells[column].matchAll(/`([^`]+)`/g)].map(([, text]) => text)]);
}

/** Types each text in turn, and gives the tiles and melds that the page then draws, or its fault. */
function readEach(page, texts) {
  return typedHand(page).evaluate(async (field, all) => {
    const tilesIn = (scope, within) =>
      [...scope.querySelectorAll(`${within} svg`)]
        .map((tile) => tile.ariaLabel.replace(" (the winning tile)", ""))
        .sort();
    const seen = [];
    for (const text of all) {
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
      const fault = document.querySelector(".fault")?.textContent;
      const melds = [...document.querySelectorAll(".meld")].map((meld) => tilesIn(meld, ".tile"));
      const singles = tilesIn(document, ":is(.rack, .tray) .piece:not(.meld)");
      seen.push(fault?.startsWith("Cannot read") ? { text, refused: true } : { text, singles, melds });
    }
    return seen;
  }, texts);
}

function asLibraryReads(text, options) {
  const { tiles, melds, bonus } = parseHand(text, options);
  const named = (list) => list.map((tile) => formatTiles([tile], "english")).sort();
  return { text, singles: named([...tiles, ...bonus]), melds: melds.map((meld) => named(meld.tiles)) };
}

const ROWS = [...examplesUnder("# Tile notation", 1), ...examplesUnder("## Other spellings", 1)];
const spellings = (isWanted) =>
  ROWS.filter(([form]) => !form.includes("Seats") && isWanted(form)).flatMap(([, texts]) => texts);

test("every spelling of the manual is read, on a card too", async () => {
  const common = [
    ...spellings((form) => !form.includes("as a card prints")),
    "123m 44z bonus: 4z J",
    "一二三萬 碰中 西西 梅",
  ];
  expect(common.length).toBeGreaterThan(80);
  expect(await readEach(await open("#table=malaysian"), common)).toEqual(common.map((text) => asLibraryReads(text)));
  expect(await readEach(await open("#table=american"), [...common, "RRR GG 000"])).toEqual([
    ...common.map((text) => asLibraryReads(text)),
    { ...asLibraryReads("777z 66z 555z"), text: "RRR GG 000" },
  ]);
});

test("what the manual refuses is refused", async () => {
  const refused = examplesUnder("## What is refused", 0).flatMap(([, texts]) => texts);
  const [onCard, elsewhere] = [["5mR"], refused.filter((text) => text !== "5mR")];
  expect(refused.length).toBeGreaterThan(10);
  for (const [table, texts] of [
    ["hkos", elsewhere],
    ["american", onCard],
  ])
    expect(await readEach(await open(`#table=${table}`), texts)).toEqual(
      texts.map((text) => ({ text, refused: true })),
    );
});

test.each([
  ["bcd", "1B 2C 3D R G 0", "1s 2m 3p 765z"],
  ["suit-first", "m123z11*,z555=,s12-3,p1111", "123m 11z [555z@north] [123s@east] (1111p)"],
  ["mjai", "1m 5mr E P F C", "10m 1567z"],
  ["guobiao", "[PPP,2][123s][1111p]123mEE", "123m 11z [555z@north] [123s@east] (1111p)"],
  ["botzone", "W1 B1 T1 F1 J1", "1m 1p 1s 17z"],
  ["ids-136", "0,16,17,135", "105m 7z"],
  ["counts-34", [2, ...Array(32).fill(0), 1].join(","), "11m 7z"],
])("a text in the dialect %s is read when that is asked for", async (dialect, text, short) => {
  const page = await open("#table=riichi&seat=south");
  await typedHand(page).fill(text);
  await button(page, `Read as ${dialect}`).click();
  await contentOf(typedHand(page)).toBe(formatHand(parseHand(short)));
});

test("a meld word with all its tiles is one meld", async () => {
  const page = await open("#table=hkos");
  await typedHand(page).fill("一二三萬 四五六萬 七八九萬 碰中中中 西西");
  await textsOf(page.locator(".count")).toEqual(["14 of 14"]);
});

test("an input method and a mended typo keep the seats and the flower", async () => {
  const page = await open();
  await button(page, "Clear").click();
  await tap(page, "1f");
  await choose(page, "Winner's seat", "South");
  await choose(page, "Winning tile came from", "West");
  await typedHand(page).press("x");
  await typedHand(page).press("Backspace");
  const devtools = await page.context().newCDPSession(page);
  const compose = async (stages, text) => {
    for (const stage of stages)
      await devtools.send("Input.imeSetComposition", {
        text: stage,
        selectionStart: stage.length,
        selectionEnd: stage.length,
      });
    await devtools.send("Input.insertText", { text });
  };
  await compose(["y", "yi", "yi er san wan"], "一二三萬");
  await compose(["ㄙ", "四", "四五六ㄨ"], "四五六萬七八九萬");
  await compose(["peng", "peng zhong"], "碰中");
  await compose(["に", "にし"], " 西西");
  await contentOf(typedHand(page)).toBe("一二三萬四五六萬七八九萬碰中 西西");
  await headline(page).toBe("4 faan");
  await netsIn(page).toEqual(["−16", "+64", "−32", "−16"]);

  await page.locator("nav button").nth(2).click();
  await page.getByLabel("Stake").focus();
  await compose(["１", "１０"], "１０");
  await contentOf(page.getByLabel("Stake")).toBe("１０");
  await eventually(() => page.locator(".score-bar").textContent()).toContain("South collects 640");
});
