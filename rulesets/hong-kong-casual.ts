import type { Pattern } from "../src/types/pattern.js";
import type { Ruleset } from "../src/types/ruleset.js";
import { builtIn, offIsStated, text } from "./shared/build.js";
import {
  allChowsWithAnyPair,
  type HongKongPattern,
  type HongKongVariant,
  hongKongTable,
  oldStyleRows,
} from "./shared/hong-kong.js";

function casualRows(): Pattern<HongKongPattern>[] {
  const limit: Partial<Pattern> = { value: "limit", alone: true, basis: "picked" };
  const differences: { [Id in HongKongPattern]?: Partial<Pattern> } = {
    "thirteen-orphans": {
      ...limit,
      off: true,
      basisNote: offIsStated(),
    },
    "big-four-winds": limit,
    "four-kongs": limit,
    heavenly: limit,
    earthly: limit,
    "all-honours": limit,
    "all-terminals": limit,
    "nine-gates": limit,
    "four-concealed-pungs": limit,
    "seven-pairs": {
      off: true,
      basisNote: offIsStated(),
    },
    "big-three-dragons": { value: 8 },
    "small-four-winds": { value: 6 },
    "all-chows": allChowsWithAnyPair(),
    "self-draw": { basis: "stated" },
  };
  // Every row counts toward a minimum here, and this table's own values were not available.
  return oldStyleRows().map(({ qualifies: _, basisNote: __, ...row }) => ({
    ...row,
    basis: "common",
    ...differences[row.id],
    id: row.id,
  }));
}

/** A casual Hong Kong table: no minimum, limit hands that stand alone, and a rate that doubles. Its id is `hong-kong-casual`. */
export const hongKongCasual: Ruleset<HongKongPattern, HongKongVariant> = /* @__PURE__ */ builtIn(() => ({
  format: 1,
  id: "hong-kong-casual",
  name: text("Hong Kong casual", "香港休閒", "香港休闲"),
  description: text(
    "The casual table that Table Mahjong publishes, with the usual values.",
    "依 Table Mahjong 公布的休閒規則，番數取通行的計法。",
    "依 Table Mahjong 公布的休闲规则，番数取通行的计法。",
  ),
  ...hongKongTable(),
  minimum: 0,
  patterns: casualRows(),
  payments: {
    rate: { start: 8, doublesAfter: 0 },
    shares: { discarder: 3, others: 0, selfDraw: 1 },
    falseWin: { total: "limit", as: "self-draw" },
    basisNote: "The payments, the shapes, the minimum and how hands combine are stated. The false win is common.",
  },
}));
