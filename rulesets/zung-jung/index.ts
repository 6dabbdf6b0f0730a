import type { Ruleset, Variant } from "../../src/types/ruleset.js";
import { builtIn, text } from "../shared/build.js";
import { fourteenTileShapes } from "../shared/fourteen-tiles.js";
import { sharedConditions } from "../shared/rows.js";
import type { ZungJungPattern, ZungJungVariant } from "./ids.js";
import { listFlowerRows, listOtherRows } from "./other-rows.js";
import type { Row } from "./series.js";
import { listSetRows } from "./set-rows.js";
import { listTileRows } from "./tile-rows.js";

const LIMIT = 320;

/** A row that is worth the limit or more is the whole score, and passes the cap. */
function withLimit(row: Row): Row {
  return typeof row.value === "number" && row.value >= LIMIT ? { ...row, alone: true, displaces: true } : row;
}

function listVariants(): Variant<ZungJungVariant>[] {
  return [
    {
      id: "uniform-payoff",
      name: text("Uniform payoff", "三家均付"),
      description: text(
        "Each loser always pays the total.",
        "不論誰放銃，三家各付總分。",
        "不论谁放铳，三家各付总分。",
      ),
      patch: { payments: { par: null } },
    },
    {
      id: "five-point-minimum",
      name: text("Five-point minimum", "五分起和"),
      description: text(
        "A win needs 5 points, which a chicken hand does not reach.",
        "和牌須有五分，雞和不能和。",
        "和牌须有五分，鸡和不能和。",
      ),
      patch: { minimum: 5 },
    },
    {
      id: "flowers",
      name: text("Flowers", "花牌"),
      description: text(
        "The eight flowers and seasons are played, and score.",
        "加入八張花牌並計分。",
        "加入八张花牌并计分。",
      ),
      patch: { tiles: { bonus: "flower" }, add: listFlowerRows() },
    },
  ];
}

function build(): Ruleset<ZungJungPattern, ZungJungVariant> {
  const { closed, "full-flush": fullFlush, "flower-set": flowerSet } = sharedConditions();
  const shapes = fourteenTileShapes();
  return {
    format: 1,
    id: "zung-jung",
    name: text("Zung Jung", "中庸麻雀"),
    description: text(
      "Alan Kwan's system, version 3.3.",
      "Alan Kwan 的中庸計分法，3.3 版。",
      "Alan Kwan 的中庸计分法，3.3 版。",
    ),
    unit: "points",
    handSize: 14,
    cap: LIMIT,
    conditions: { closed, "full-flush": fullFlush, "flower-set": flowerSet },
    shapes: {
      "seven-pairs": { ...shapes["seven-pairs"], kind: "pairs", fourAlike: true },
      "thirteen-orphans": shapes["thirteen-orphans"],
    },
    patterns: [...listTileRows(), ...listSetRows(), ...listOtherRows()].map(withLimit),
    payments: {
      rate: { base: 0, perPoint: 1 },
      shares: { discarder: 1, others: 1, selfDraw: 1 },
      par: 25,
      basisNote: text(
        "The cap, the payments, the passing of the deal, the uniform payoff and the flowers are common. The five-point minimum, and that a false win costs nothing, are picked.",
        "上限、支付、輪莊、三家均付和花牌是通行做法。五分起和及詐和不罰是本專案所定。",
        "上限、支付、轮庄、三家均付和花牌是通行做法。五分起和及诈和不罚是本项目所定。",
      ),
    },
    play: { repeatAfterWin: false, repeatAfterDraw: false },
    variants: listVariants(),
  };
}

/** Zung Jung, Alan Kwan's system: 136 tiles, scored in points that add up, to a cap of 320. Its id is `zung-jung`. */
export const zungJung: Ruleset<ZungJungPattern, ZungJungVariant> = /* @__PURE__ */ builtIn(build);
