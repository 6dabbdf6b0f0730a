// What Hong Kong and Singapore share.

import type { Shape } from "../../src/types/pattern.js";
import type { LiabilityRule } from "../../src/types/payments.js";
import type { Variant } from "../../src/types/ruleset.js";
import { drawn, text, won } from "./build.js";
import { type SharedRows, withIds } from "./rows.js";

export function fourteenTileShapes(): Record<"seven-pairs" | "thirteen-orphans" | "flower-win", Shape> {
  return {
    "seven-pairs": { name: text("Seven Pairs", "七對子", "七对子"), kind: "pairs" },
    "thirteen-orphans": {
      name: text("Thirteen Orphans", "十三么", "十三幺"),
      kind: "singles",
      singles: [{ of: ["terminal", "honour"] }],
    },
    "flower-win": { name: text("A win on flowers", "花和"), kind: "bonus" },
  };
}

type Id =
  | "thirteen-orphans"
  | "seven-pairs"
  | "four-kongs"
  | "all-terminals"
  | "mixed-terminals"
  | "nine-gates"
  | "four-concealed-pungs";

export function fourteenTileRows(): SharedRows<Id> {
  return withIds<Id>({
    "thirteen-orphans": {
      name: text("Thirteen Orphans", "十三么", "十三幺"),
      description: text(
        "Each 1, 9 and honour, one of them twice.",
        "十三種么九字牌各一，其中一種成對。",
        "十三种幺九字牌各一，其中一种成对。",
      ),
      shape: "thirteen-orphans",
      example: won("119m 19p 19s 1234567z", "9m"),
    },
    "seven-pairs": {
      name: text("Seven Pairs", "七對子", "七对子"),
      description: text("Seven different pairs.", "七個不同的對子。", "七个不同的对子。"),
      shape: "seven-pairs",
      example: won("2277m 3399p 55s 1166z", "7m"),
    },
    "four-kongs": {
      name: text("Four Kongs", "十八羅漢", "十八罗汉"),
      description: text("Four declared kongs.", "四組槓子。", "四组杠子。"),
      when: { groups: { kind: "kong" }, is: 4 },
      example: won("66z [1111p] [2222s] (3333m) [1111z]", "6z"),
    },
    "all-terminals": {
      name: text("All Terminals", "清么九", "清幺九"),
      description: text("Only 1s and 9s.", "全是一和九。"),
      when: { only: "terminal" },
      example: won("111999m 11199p [999s]", "9p"),
    },
    "mixed-terminals": {
      name: text("Mixed Terminals", "花么九", "花幺九"),
      description: text(
        "Only 1s, 9s and honours, with some of each kind.",
        "只有一、九和字牌，兩類都有。",
        "只有一、九和字牌，两类都有。",
      ),
      appliesTo: ["standard", "seven-pairs"],
      when: { all: [{ only: ["terminal", "honour"] }, { tiles: "terminal" }, { tiles: "honour" }] },
      example: won("111999m 33344z [999s]", "4z"),
    },
    "nine-gates": {
      name: text("Nine Gates", "九子連環", "九子连环"),
      description: text(
        "1112345678999 and one more of the suit, with no meld.",
        "同一門的 1112345678999 再加一張，沒有副露或槓。",
        "同一门的 1112345678999 再加一张，没有副露或杠。",
      ),
      when: {
        all: [
          "full-flush",
          { fact: "melds", is: 0 },
          { any: [..."mps"].map((suit) => ({ contains: `1112345678999${suit}` })) },
        ],
      },
      example: won("11123455678999m", "5m"),
    },
    "four-concealed-pungs": {
      name: text("Four Concealed Pungs", "坎坎糊"),
      description: text("Four concealed pungs, self-drawn.", "四組暗刻並自摸。", "四组暗刻并自摸。"),
      when: { all: [{ groups: { kind: "pung", concealed: true }, is: 4 }, "self-drawn"] },
      example: drawn("222m 444p 666888s 33z", "3z"),
    },
  });
}

export function feederRules(claimedOnly: boolean): Record<"dragons" | "winds" | "one-suit", LiabilityRule> {
  const shownBy = claimedOnly && { claimedOnly };
  return {
    dragons: {
      description: text("Whoever feeds the third dragon pung.", "供出第三組三元刻的人。", "供出第三组三元刻的人。"),
      fed: "set",
      sets: { kind: "pung", of: "dragon" },
      shown: 2,
      ...shownBy,
    },
    winds: {
      description: text("Whoever feeds the fourth wind pung.", "供出第四組風刻的人。", "供出第四组风刻的人。"),
      fed: "set",
      sets: { kind: "pung", of: "wind" },
      shown: 3,
      ...shownBy,
    },
    "one-suit": {
      description: text("Whoever feeds a fourth set of one suit.", "供出同門第四組的人。", "供出同门第四组的人。"),
      fed: "set",
      shown: 3,
      ...shownBy,
      sameSuit: true,
    },
  };
}

export function liabilityOnSelfDrawOnly(): Variant<"liability-on-self-draw-only"> {
  return {
    id: "liability-on-self-draw-only",
    name: text("Liability on a self-draw only", "只包自摸"),
    description: text(
      "On a discard win, feeders make nobody liable.",
      "和別人打出的牌時，供牌者不用包。",
      "和别人打出的牌时，供牌者不用包。",
    ),
    patch: { payments: { liableOnDiscard: false } },
  };
}

/** `liability` is the table's own rules, with concealed kongs counted. */
export function concealedKongsAreShown(liability: Record<string, LiabilityRule>): Variant<"concealed-kongs-are-shown"> {
  return {
    id: "concealed-kongs-are-shown",
    name: text("Concealed kongs are shown", "暗槓算落地", "暗杠算落地"),
    description: text(
      "A concealed kong counts as shown when a feeder is made liable.",
      "判定包牌時，暗槓也算已亮出。",
      "判定包牌时，暗杠也算已亮出。",
    ),
    patch: { payments: { liability } },
  };
}
