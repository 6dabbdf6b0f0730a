import type { Ruleset } from "../../src/types/ruleset.js";
import { builtIn, text } from "../shared/build.js";
import { fourteenTileShapes } from "../shared/fourteen-tiles.js";
import { sharedConditions } from "../shared/rows.js";
import { highRows } from "./high-rows.js";
import type { ChineseOfficialPattern, ChineseOfficialVariant } from "./ids.js";
import { lowRows } from "./low-rows.js";
import { middleRows } from "./middle-rows.js";
import { concealedPungs, type Fan } from "./parts.js";
import { listVariants } from "./variants.js";

function build(): Ruleset<ChineseOfficialPattern, ChineseOfficialVariant> {
  const { closed, "full-flush": fullFlush } = sharedConditions();
  const knit = ["147a", "258b", "369c"];
  const gates = [..."mps"].map((suit) => ({ contains: `1112345678999${suit}`, beforeWin: true }));
  return {
    format: 1,
    id: "chinese-official",
    name: text("Chinese Official", "國標麻將", "国标麻将"),
    description: text(
      "The Mahjong Competition Rules (MCR), counted as PyMahjongGB counts them.",
      "中國麻將競賽規則，計法依 PyMahjongGB。",
      "中国麻将竞赛规则，计法依 PyMahjongGB。",
    ),
    unit: "points",
    handSize: 14,
    tiles: { bonus: "flower" },
    minimum: 8,
    conditions: {
      closed,
      "full-flush": fullFlush,
      "nine-gates": { all: ["full-flush", { fact: "melds", is: 0 }, { any: gates }] },
      "four-concealed-pungs": concealedPungs(4),
      "sole-wait": { fact: "completing-tiles", is: 1 },
    },
    shapes: {
      "seven-pairs": { name: text("Seven Pairs", "七對", "七对"), kind: "pairs", fourAlike: true },
      "thirteen-orphans": fourteenTileShapes()["thirteen-orphans"],
      "knitted-straight": { name: text("Knitted Straight", "組合龍", "组合龙"), kind: "knitted", groups: knit },
      "honours-and-knitted": {
        name: text("Honours and Knitted Tiles", "全不靠"),
        kind: "singles",
        pair: false,
        singles: [{ of: "honour", lettered: knit, count: 14 }],
      },
    },
    patterns: [...highRows(), ...middleRows(), ...lowRows()].map(
      (row): Fan => ({ ...row, basis: row.basis ?? "stated" }),
    ),
    payments: {
      rate: { base: 8, perPoint: 1 },
      shares: { discarder: 1, others: { base: 8, perPoint: 0 }, selfDraw: 1 },
      falseWin: { amount: 10, notAWinningHand: 20 },
      basisNote: text(
        "The minimum, the payments and the false win are stated. The table points are common.",
        "起和分、支付和錯和罰分都是明文規定。標準分是通行做法。",
        "起和分、支付和错和罚分都是明文规定。标准分是通行做法。",
      ),
    },
    play: { repeatAfterWin: false, repeatAfterDraw: false, deadHand: true },
    // Table points of 4, 2, 1 and 0, in twelfths so that equals can share them.
    game: { places: [48, 24, 12, 0], placesOnly: true },
    variants: listVariants(),
  };
}

/** The Mahjong Competition Rules (MCR): 81 fan, a minimum of 8 points and no cap. Its id is `chinese-official`. */
export const chineseOfficial: Ruleset<ChineseOfficialPattern, ChineseOfficialVariant> = /* @__PURE__ */ builtIn(build);
