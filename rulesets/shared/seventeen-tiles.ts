// What both Taiwanese tables share.

import type { Shape } from "../../src/types/pattern.js";
import { drawn, text, won } from "./build.js";
import { type SharedRows, sharedRows, withIds } from "./rows.js";

export function seventeenTileShapes(): Record<string, Shape> {
  const spaced = (["characters", "dots", "bamboo"] as const).map((of) => ({ of, count: 3, apart: 3 }));
  return {
    "nico-nico": { name: text("Nico Nico", "嚦咕嚦咕", "呖咕呖咕"), kind: "pairs", pungs: 1, fourAlike: true },
    "thirteen-orphans": {
      name: text("Thirteen Orphans", "十三么", "十三幺"),
      kind: "singles",
      singles: [{ of: ["terminal", "honour"] }],
      sets: 1,
    },
    "sixteen-orphans": {
      name: text("Sixteen Orphans", "十六不搭"),
      kind: "singles",
      singles: [{ of: "honour" }, ...spaced],
    },
    "flower-win": { name: text("A win on flowers", "花和"), kind: "bonus" },
  };
}

/** Half a flush and nothing else of note, as the example for a row that is not about the tiles. */
export const PLAIN = "123456m 11z [789m] [222m] [888m]";
/** The same with no meld. */
export const CLOSED = "123456789m 33344455z";

/** The shared rows, each example lengthened by a set that suits it. */
function lengthenedRows(): ReturnType<typeof sharedRows> {
  const rows = sharedRows();
  for (const row of Object.values(rows)) {
    const set = row.id === "all-honours" ? "[777z]" : row.id === "heavenly" ? "999p" : "[888m]";
    row.example = { ...row.example, tiles: `${row.example.tiles} ${set}` };
  }
  return rows;
}

type Id = "nico-nico" | "flower" | "wind-pung" | "single-wait" | "fully-exposed" | "fully-exposed-self-draw";

export function seventeenTileRows(): ReturnType<typeof sharedRows> & SharedRows<Id> {
  const exposed = "11z [123m] [456m] [789m] [222m] [888m]";
  return {
    ...lengthenedRows(),
    ...withIds<Id>({
      "nico-nico": {
        name: text("Nico Nico", "嚦咕嚦咕", "呖咕呖咕"),
        description: text(
          "One pung and seven pairs, with no meld; four alike are two pairs.",
          "一組刻子加七個對子，沒有副露或槓；四張相同算兩對。",
          "一组刻子加七个对子，没有副露或杠；四张相同算两对。",
        ),
        shape: "nico-nico",
        example: won("1144m 2299p 3377s 11555z", "4m"),
      },
      flower: {
        name: text("Flower", "見花", "见花"),
        description: text("Each flower or season.", "每張花牌。", "每张花牌。"),
        each: { tiles: "flower" },
        example: won(PLAIN, "4m", { bonus: "13f" }),
      },
      "wind-pung": {
        name: text("Wind Pung", "見風", "见风"),
        description: text("Each pung of winds.", "每組風刻。", "每组风刻。"),
        each: { groups: { kind: "pung", of: "wind" } },
        example: won(CLOSED, "4m"),
      },
      "single-wait": {
        name: text("Single Wait", "獨聽", "独听"),
        description: text("Exactly one kind of tile would have completed the hand.", "只聽一張牌。", "只听一张牌。"),
        when: { fact: "waits", is: 1 },
        example: won(PLAIN, "5m"),
      },
      "fully-exposed": {
        name: text("Fully Exposed", "全求人"),
        description: text(
          "Five claimed melds, won on a discard.",
          "五組副露，和別人打出的牌。",
          "五组副露，和别人打出的牌。",
        ),
        when: { all: [{ groups: { claimed: true }, is: 5 }, { not: "self-drawn" }] },
        example: won(exposed, "1z"),
      },
      "fully-exposed-self-draw": {
        name: text("Fully Exposed Self-Draw", "半求人"),
        description: text("Five claimed melds, self-drawn.", "五組副露，自摸。", "五组副露，自摸。"),
        when: { all: [{ groups: { claimed: true }, is: 5 }, "self-drawn"] },
        example: drawn(exposed, "1z"),
      },
    }),
  };
}
