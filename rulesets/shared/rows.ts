// The rows that several rulesets share. Each ruleset adds the value, the basis and what the row replaces.

import type { Condition } from "../../src/types/condition.js";
import type { Hand } from "../../src/types/hand.js";
import type { Pattern } from "../../src/types/pattern.js";
import { drawn, text, won } from "./build.js";

type SharedRow<Id extends string> = Omit<Pattern<Id>, "value"> & { example: Hand };
export type SharedRows<Id extends string> = { [Each in Id]: SharedRow<Each> };

/** Gives each row its key as its id. */
export function withIds<Id extends string>(rows: Record<Id, Omit<SharedRow<string>, "id">>): SharedRows<Id> {
  return Object.fromEntries(Object.entries<object>(rows).map(([id, row]) => [id, { id, ...row }])) as SharedRows<Id>;
}

export function sharedConditions(): Record<string, Condition> {
  return {
    closed: { groups: { claimed: true }, is: 0 },
    replacement: { any: ["kong-replacement", "flower-replacement"] },
    "valued-pair": { groups: { kind: "pair", of: ["dragon", "seat-wind", "round-wind"] } },
    "full-flush": { all: [{ only: "suited" }, { fact: "suits", is: 1 }] },
    "flower-set": { any: [{ contains: "1234f" }, { contains: "5678f" }] },
  };
}

type SharedId =
  | "big-four-winds"
  | "small-four-winds"
  | "big-three-dragons"
  | "small-three-dragons"
  | "all-honours"
  | "full-flush"
  | "half-flush"
  | "all-pungs"
  | "dragon-pung"
  | "seat-wind"
  | "round-wind"
  | "heavenly"
  | "self-draw"
  | "replacement-win"
  | "double-kong"
  | "robbing-kong"
  | "no-flowers"
  | "seat-flower"
  | "flower-set"
  | "seven-flowers"
  | "eight-flowers";

/** Each example has 14 tiles, all of them characters or honours where it can, so that it reaches any minimum. */
export function sharedRows(): SharedRows<SharedId> {
  const plain = "123456m 11z [789m] [222m]";
  const waiting = "1358m 2479p 146s 12z";
  return withIds<SharedId>({
    "big-four-winds": {
      name: text("Big Four Winds", "大四喜"),
      description: text("Pungs of all four winds.", "四組風刻。", "四组风刻。"),
      when: { groups: { kind: "pung", of: "wind" }, is: 4 },
      example: won("111222333z 55m [444z]", "5m"),
    },
    "small-four-winds": {
      name: text("Small Four Winds", "小四喜"),
      description: text("Three wind pungs and a wind pair.", "三組風刻加一對風牌。", "三组风刻加一对风牌。"),
      appliesTo: ["standard"],
      when: { all: [{ groups: { kind: "pung", of: "wind" }, is: 3 }, { groups: { kind: "pair", of: "wind" } }] },
      example: won("11122244z 456m [333z]", "4m"),
    },
    "big-three-dragons": {
      name: text("Big Three Dragons", "大三元"),
      description: text("Pungs of all three dragons.", "三組三元刻。", "三组三元刻。"),
      when: { groups: { kind: "pung", of: "dragon" }, is: 3 },
      example: won("555666z 45699m [777z]", "4m"),
    },
    "small-three-dragons": {
      name: text("Small Three Dragons", "小三元"),
      description: text("Two dragon pungs and a dragon pair.", "兩組三元刻加一對三元牌。", "两组三元刻加一对三元牌。"),
      appliesTo: ["standard"],
      when: { all: [{ groups: { kind: "pung", of: "dragon" }, is: 2 }, { groups: { kind: "pair", of: "dragon" } }] },
      example: won("55566z 123456m [777z]", "4m"),
    },
    "all-honours": {
      name: text("All Honours", "字一色"),
      description: text("Only winds and dragons.", "全是字牌。"),
      when: { only: "honour" },
      example: won("11122255566z [333z]", "6z"),
    },
    "full-flush": {
      name: text("Full Flush", "清一色"),
      description: text("One suit and no honour.", "只有一門數牌，沒有字牌。", "只有一门数牌，没有字牌。"),
      when: "full-flush",
      example: won("12345699m [678m] [222m]", "4m"),
    },
    "half-flush": {
      name: text("Half Flush", "混一色"),
      description: text("One suit and honours.", "一門數牌加字牌。", "一门数牌加字牌。"),
      when: { all: [{ fact: "suits", is: 1 }, { tiles: "honour" }] },
      example: won(plain, "4m"),
    },
    "all-pungs": {
      name: text("All Pungs", "對對糊", "对对糊"),
      description: text(
        "Pungs or kongs and a pair, with no chow.",
        "全是刻子或槓子，沒有順子。",
        "全是刻子或杠子，没有顺子。",
      ),
      appliesTo: ["standard"],
      when: { all: [{ groups: { kind: "chow" }, is: 0 }, { groups: { kind: "pung" } }] },
      example: won("222444m 11z [666m] [999m]", "4m"),
    },
    "dragon-pung": {
      name: text("Dragon Pung", "三元牌"),
      description: text("Each pung of dragons.", "每組三元刻。", "每组三元刻。"),
      each: { groups: { kind: "pung", of: "dragon" } },
      example: won("123456789m 33z [777z]", "4m"),
    },
    "seat-wind": {
      name: text("Seat Wind", "門風", "门风"),
      description: text("A pung of the winner's own wind.", "門風的刻子。", "门风的刻子。"),
      when: { groups: { kind: "pung", of: "seat-wind" } },
      example: won("123456789m 33z [222z]", "4m"),
    },
    "round-wind": {
      name: text("Round Wind", "圈風", "圈风"),
      description: text("A pung of the round's wind.", "圈風的刻子。", "圈风的刻子。"),
      when: { groups: { kind: "pung", of: "round-wind" } },
      example: won("123456789m 33z [111z]", "4m"),
    },
    heavenly: {
      name: text("Heavenly Hand", "天糊"),
      description: text("The dealer wins with the tiles as dealt.", "莊家起手即和。", "庄家起手即和。"),
      when: { all: ["first-turn", "dealer-wins", "self-drawn"] },
      example: drawn("123456m 234p 678s 44z", "4m", { seat: "east", events: ["first-turn"] }),
    },
    "self-draw": {
      name: text("Self-Draw", "自摸"),
      description: text("The winning tile came from the wall.", "自己摸到和的那張牌。", "自己摸到和的那张牌。"),
      when: "self-drawn",
      example: drawn(plain, "4m"),
    },
    "replacement-win": {
      name: text("Replacement Win", "槓上開花", "杠上开花"),
      description: text(
        "Won on the replacement for a kong or a bonus tile.",
        "開槓或補花後摸牌而和。",
        "开杠或补花后摸牌而和。",
      ),
      when: "replacement",
      example: drawn(plain, "4m", { bonus: "1f", events: ["flower-replacement"] }),
    },
    "double-kong": {
      name: text("Kong on Kong", "槓上槓", "杠上杠"),
      description: text(
        "Won on the second of two kong replacements in a row.",
        "連開兩槓後摸牌而和。",
        "连开两杠后摸牌而和。",
      ),
      when: "double-kong",
      example: drawn("456789m 11z (2222m) [3333m]", "4m", { events: ["double-kong"] }),
    },
    "robbing-kong": {
      name: text("Robbing the Kong", "搶槓", "抢杠"),
      description: text(
        "Won on the tile that another player added to a pung.",
        "和別人加槓的那張牌。",
        "和别人加杠的那张牌。",
      ),
      when: "robbing-kong",
      example: won(plain, "4m", { events: ["robbing-kong"] }),
    },
    "no-flowers": {
      name: text("No Flowers", "無花", "无花"),
      description: text("No bonus tile.", "沒有花牌。", "没有花牌。"),
      when: { tiles: "bonus", is: 0 },
      example: won(plain, "4m"),
    },
    "seat-flower": {
      name: text("Seat Flower", "正花"),
      description: text("Each flower or season of the winner's seat.", "每張對應座位的花牌。", "每张对应座位的花牌。"),
      each: { tiles: "seat-flower" },
      example: won(plain, "4m", { bonus: "2f" }),
    },
    "flower-set": {
      name: text("Flower Set", "一台花"),
      description: text(
        "All four flowers, or all four seasons.",
        "集齊梅蘭菊竹或春夏秋冬。",
        "集齐梅兰菊竹或春夏秋冬。",
      ),
      each: "flower-set",
      example: won(plain, "4m", { bonus: "1234f" }),
    },
    "seven-flowers": {
      name: text("Seven Flowers", "花糊"),
      description: text("Won at once on a seventh flower or season.", "得到第七張花牌即和。", "得到第七张花牌即和。"),
      shape: "flower-win",
      when: { tiles: "flower", is: 7 },
      example: drawn(waiting, "7f", { bonus: "123456f" }),
    },
    "eight-flowers": {
      name: text("Eight Flowers", "大花糊"),
      description: text("Won at once on the eighth flower or season.", "得到第八張花牌即和。", "得到第八张花牌即和。"),
      shape: "flower-win",
      when: { tiles: "flower", is: 8 },
      example: drawn(waiting, "8f", { bonus: "1234567f" }),
    },
  });
}

/** Heavenly Hand where a kong spoils it. A ledger's agreed entries are paid as they were before that was so. */
export function heavenlyAsDealt(): Pick<Pattern, "when"> {
  const asDealt: Condition = { any: [{ groups: { kind: "kong" }, is: 0 }, "agreed"] };
  return { when: { all: ["first-turn", "dealer-wins", "self-drawn", asDealt] } };
}

/** Apart from the others, so that a bundle of a ruleset without this row does not carry it. */
export function allFlowers(): Omit<SharedRow<"all-flowers">, "example"> {
  return {
    id: "all-flowers",
    name: text("All Flowers", "八仙過海", "八仙过海"),
    description: text(
      "A complete hand with all eight flowers and seasons.",
      "和牌時集齊八張花牌。",
      "和牌时集齐八张花牌。",
    ),
    when: { tiles: "flower", is: 8 },
  };
}
