// Riichi's rows, as three players have them.

import type { Hand } from "../../src/types/hand.js";
import type { Pattern } from "../../src/types/pattern.js";
import type { RiichiPattern } from "../riichi/ids.js";
import { named } from "../riichi/names.js";
import { drawn, text, won } from "../shared/build.js";
import type { RiichiThreePlayerPattern } from "./ids.js";

type Row = Pattern<RiichiThreePlayerPattern>;

/** For the rows whose example claims a chow, or needs characters. */
function ownExamples(): Partial<Record<RiichiPattern, Hand>> {
  return {
    "all-simples": won("234s 567p 33678s [222p]", "4s"),
    "three-suit-pungs": won("999m 234999p 33z [999s]", "4p"),
    "half-flush": won("123456789s 11z [222s]", "4s"),
    "full-flush": won("12345667899s [222s]", "4s"),
  };
}

/** The set has no 2 to 8 of characters, so an example that holds some is played in bamboo. */
function inBamboo(example: Hand): Hand {
  const written = JSON.stringify(example);
  return /[02-8]\d*m/.test(written) ? JSON.parse(written.replace(/(\d)m/g, "$1s")) : example;
}

function northDora(): Row {
  return {
    id: "north-dora",
    name: named("Extracted North", "抜きドラ", "nukidora", "拔北寶牌", "拔北宝牌"),
    description: text("Each north that was set aside.", "每張拔出的北。", "每张拔出的北。"),
    value: 1,
    qualifies: "never",
    each: { tiles: "extracted" },
    basis: "stated",
    example: drawn("234s 567p 789s 999p 33z", "4s", { bonus: "4z" }),
  };
}

export function forThree(rows: readonly Pattern<RiichiPattern>[]): Row[] {
  const examples = ownExamples();
  return rows.flatMap(({ id, ...rest }): Row[] => {
    // One needs a chow of characters, and the other a claimed chow.
    if (id === "three-suit-chows" || id === "open-pinfu") return [];
    const row: Row = { id, ...rest, example: examples[id] ?? (rest.example && inBamboo(rest.example)) };
    if (id === "red-five") return [row, northDora()];
    if (id !== "replacement-win") return [row];
    const description = text(
      "Won on the replacement for a kong, or for an extracted north.",
      "開槓或拔北後摸牌而和。",
      "开杠或拔北后摸牌而和。",
    );
    return [{ ...row, description, when: { any: ["kong-replacement", "flower-replacement"] } }];
  });
}
