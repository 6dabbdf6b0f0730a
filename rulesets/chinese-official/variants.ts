// Those from `higher-kongs` to `nine-gates-no-terminal-pung` follow the English edition of 2006.

import type { Condition } from "../../src/types/condition.js";
import type { Pattern } from "../../src/types/pattern.js";
import type { Variant } from "../../src/types/ruleset.js";
import { text } from "../shared/build.js";
import type { ChineseOfficialVariant } from "./ids.js";

/** The rows change, not `sole-wait`, which is for `live-waits` to change. */
function outsideTheKnit(wait: Condition): Partial<Pattern> {
  return { when: { all: [wait, "sole-wait", { fact: "knitted-copies", is: 0 }] } };
}

export function listVariants(): Variant<ChineseOfficialVariant>[] {
  return [
    {
      id: "changing-seats",
      name: text("Changing seats", "每圈換位", "每圈换位"),
      description: text(
        "As in a tournament, players A B C D sit as B A D C, then C D B A, then D C A B. The order is picked.",
        "如比賽每圈換位：甲乙丙丁依次坐成乙甲丁丙、丙丁乙甲、丁丙甲乙。次序是本專案所定。",
        "如比赛每圈换位：甲乙丙丁依次坐成乙甲丁丙、丙丁乙甲、丁丙甲乙。次序是本项目所定。",
      ),
      patch: {
        game: {
          seating: [
            [0, 1, 2, 3],
            [1, 0, 3, 2],
            [2, 3, 1, 0],
            [3, 2, 0, 1],
          ],
        },
      },
    },
    {
      id: "higher-kongs",
      name: text("Higher kongs", "雙暗槓八分", "双暗杠八分"),
      description: text(
        "Two Concealed Kongs is 8, and a concealed with a melded kong is 6.",
        "雙暗槓 8 分，明暗槓 6 分。",
        "双暗杠 8 分，明暗杠 6 分。",
      ),
      patch: {
        patterns: {
          "two-concealed-kongs": { value: 8, basis: "stated" },
          "concealed-and-melded-kongs": { value: 6, basis: "stated" },
        },
      },
    },
    {
      id: "fully-concealed-always",
      name: text("Fully Concealed in any shape", "門清自摸皆計不求人", "门清自摸皆计不求人"),
      description: text(
        "Any closed hand that is self-drawn is Fully Concealed.",
        "任何和型門清自摸都計不求人。",
        "任何和型门清自摸都计不求人。",
      ),
      patch: {
        patterns: {
          "fully-concealed": {
            description: text("Self-drawn with no claimed meld.", "門清自摸。", "门清自摸。"),
            appliesTo: ["complete"],
            when: { all: ["self-drawn", "closed"] },
          },
        },
      },
    },
    {
      id: "all-green-half-flush",
      name: text("All Green with Half Flush", "綠一色計混一色", "绿一色计混一色"),
      description: text("All Green does not replace Half Flush.", "綠一色可加計混一色。", "绿一色可加计混一色。"),
      patch: { patterns: { "all-green": { replaces: [] } } },
    },
    {
      id: "all-terminals-double-pung",
      name: text("All Terminals with Double Pung", "清么九計雙同刻", "清幺九计双同刻"),
      description: text("All Terminals does not replace Double Pung.", "清么九可加計雙同刻。", "清幺九可加计双同刻。"),
      patch: {
        patterns: { "all-terminals": { replaces: ["all-pungs", "outside-hand", "terminal-pung", "no-honours"] } },
      },
    },
    {
      id: "nine-gates-no-terminal-pung",
      name: text("Nine Gates with no terminal pung", "九蓮寶燈不計么九刻", "九莲宝灯不计幺九刻"),
      description: text(
        "Nine Gates replaces every Pung of Terminals or Honours.",
        "九蓮寶燈不計任何么九刻。",
        "九莲宝灯不计任何幺九刻。",
      ),
      patch: {
        patterns: {
          "nine-gates": { replaces: ["full-flush", "concealed", "no-honours", "terminal-pung"], replacesOne: [] },
        },
      },
    },
    {
      id: "live-waits",
      name: text("Live waits", "不計第五張", "不计第五张"),
      description: text(
        "A tile of which the hand holds all four does not spoil a sole wait.",
        "判定獨聽時，自己已有四張的牌不算。",
        "判定独听时，自己已有四张的牌不算。",
      ),
      patch: { conditions: { "sole-wait": { fact: "waits", is: 1 } } },
    },
    {
      id: "no-wait-beside-a-knit",
      name: text("No wait beside a knit", "組合龍內的牌不計獨聽", "组合龙内的牌不计独听"),
      description: text(
        "No Edge, Closed or Single Wait if the winning tile could also lie in a Knitted Straight.",
        "和的那張也可算在組合龍內時，不計邊張、嵌張或單釣將。",
        "和的那张也可算在组合龙内时，不计边张、嵌张或单钓将。",
      ),
      patch: {
        patterns: {
          "edge-wait": outsideTheKnit({ chowWait: "edge" }),
          "closed-wait": outsideTheKnit({ chowWait: "middle" }),
          "single-wait": outsideTheKnit({ groups: { kind: "pair", winning: true } }),
        },
      },
    },
  ];
}
