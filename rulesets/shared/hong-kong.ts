// What both Hong Kong tables share. The rows are those of Old Style, from which the casual table differs in a few.

import type { Pattern } from "../../src/types/pattern.js";
import type { Rate, Shares } from "../../src/types/payments.js";
import type { Ruleset, Variant } from "../../src/types/ruleset.js";
import { text, won } from "./build.js";
import { fourteenTileRows, fourteenTileShapes, liabilityOnSelfDrawOnly } from "./fourteen-tiles.js";
import { heavenlyAsDealt, sharedConditions, sharedRows } from "./rows.js";

/** The patterns of both Hong Kong rulesets. */
export type HongKongPattern =
  | "thirteen-orphans"
  | "big-four-winds"
  | "big-three-dragons"
  | "small-four-winds"
  | "four-kongs"
  | "heavenly"
  | "earthly"
  | "all-honours"
  | "all-terminals"
  | "nine-gates"
  | "four-concealed-pungs"
  | "full-flush"
  | "small-three-dragons"
  | "seven-pairs"
  | "all-pungs"
  | "half-flush"
  | "all-chows"
  | "dragon-pung"
  | "seat-wind"
  | "round-wind"
  | "mixed-terminals"
  | "concealed"
  | "self-draw"
  | "last-tile"
  | "replacement-win"
  | "robbing-kong"
  | "double-kong"
  | "no-flowers"
  | "seat-flower"
  | "flower-set"
  | "seven-flowers"
  | "eight-flowers";

/** The variants of the Hong Kong rulesets. Only Old Style has `concealed-kongs-are-shown`. */
export type HongKongVariant =
  | "banded"
  | "half-spicy"
  | "full-spicy"
  | "shared-payment"
  | "discarder-pays-all"
  | "without-flowers"
  | "everything-counts"
  | "any-pair-all-chows"
  | "four-alike-pairs"
  | "concealed-kongs-are-shown"
  | "twelve-tile-liability"
  | "liability-on-self-draw-only"
  | "multiple-winners"
  | "shared-liability";

export const BANDED: Rate = { table: { 0: 1, 1: 2, 2: 4, 3: 8, 4: 16, 7: 32, 10: 64 } };
export const SHARED_PAYMENT: Shares = { discarder: 2, others: 1, selfDraw: 2 };

export function allChowsWithAnyPair(): Partial<Pattern> {
  return { description: text("Four chows.", "四組順子。", "四组顺子。"), when: { groups: { kind: "chow" }, is: 4 } };
}

export function oldStyleRows(): Pattern<HongKongPattern>[] {
  const rows = { ...sharedRows(), ...fourteenTileRows() };
  const circumstance = { value: 1, qualifies: "with-others", basis: "stated" } as const;
  const closed = "123456789m 11122z";
  return [
    { ...rows["thirteen-orphans"], value: 13, replaces: ["concealed"], basis: "stated" },
    { ...rows["big-four-winds"], value: 13, replaces: ["all-pungs", "seat-wind", "round-wind"], basis: "stated" },
    { ...rows["big-three-dragons"], value: 13, replaces: ["dragon-pung"], basis: "stated" },
    { ...rows["small-four-winds"], value: 13, replaces: ["seat-wind", "round-wind"], basis: "stated" },
    { ...rows["four-kongs"], value: 13, replaces: ["all-pungs"], basis: "stated" },
    { ...rows.heavenly, ...heavenlyAsDealt(), value: 13, replaces: ["self-draw", "concealed"], basis: "stated" },
    {
      id: "earthly",
      name: text("Earthly Hand", "地糊"),
      description: text("Won on the dealer's first discard.", "和莊家打出的第一張牌。", "和庄家打出的第一张牌。"),
      value: 13,
      when: { all: ["first-turn", "dealer-discarded"] },
      replaces: ["concealed"],
      basis: "stated",
      example: won(closed, "4m", { from: "east", events: ["first-turn"] }),
    },
    { ...rows["all-honours"], value: 10, replaces: ["all-pungs"], basis: "stated" },
    { ...rows["all-terminals"], value: 10, replaces: ["all-pungs"], basis: "stated" },
    { ...rows["nine-gates"], value: 10, replaces: ["full-flush", "concealed"], basis: "stated" },
    { ...rows["four-concealed-pungs"], value: 10, replaces: ["all-pungs", "concealed", "self-draw"], basis: "stated" },
    { ...rows["full-flush"], value: 7, basis: "stated" },
    { ...rows["small-three-dragons"], value: 5, replaces: ["dragon-pung"], basis: "stated" },
    { ...rows["seven-pairs"], value: 4, replaces: ["concealed"], basis: "stated" },
    { ...rows["all-pungs"], value: 3, basis: "stated" },
    { ...rows["half-flush"], value: 3, basis: "stated" },
    {
      id: "all-chows",
      name: text("All Chows", "平糊"),
      description: text(
        "Four chows, and a pair that is no dragon, seat wind or round wind.",
        "四組順子，眼不是三元牌、門風或圈風。",
        "四组顺子，眼不是三元牌、门风或圈风。",
      ),
      value: 1,
      when: { all: [{ groups: { kind: "chow" }, is: 4 }, { not: "valued-pair" }] },
      basis: "stated",
      example: won("123456789m 44z [234m]", "4m"),
    },
    { ...rows["dragon-pung"], value: 1, basis: "stated" },
    { ...rows["seat-wind"], value: 1, basis: "stated" },
    { ...rows["round-wind"], value: 1, basis: "stated" },
    { ...rows["mixed-terminals"], value: 1, off: true, basis: "common" },
    {
      id: "concealed",
      name: text("Concealed Hand", "門前清", "门前清"),
      description: text("No claimed meld.", "沒有吃、碰或明槓。", "没有吃、碰或明杠。"),
      when: "closed",
      ...circumstance,
      example: won(closed, "4m"),
    },
    { ...rows["self-draw"], ...circumstance },
    {
      id: "last-tile",
      name: text("Last Tile", "海底撈月", "海底捞月"),
      description: text(
        "Won on the last draw, or the discard after it.",
        "和最後摸到或打出的一張牌。",
        "和最后摸到或打出的一张牌。",
      ),
      when: "last-tile",
      ...circumstance,
      example: won(closed, "4m", { events: ["last-tile"] }),
    },
    { ...rows["replacement-win"], ...circumstance },
    { ...rows["robbing-kong"], ...circumstance },
    { ...rows["double-kong"], ...circumstance, value: 8, off: true, replaces: ["replacement-win"], basis: "common" },
    {
      ...rows["no-flowers"],
      value: 1,
      qualifies: "never",
      basis: "stated",
      basisNote: text(
        "That it does not count toward the minimum is picked.",
        "不計入起和是本專案所定。",
        "不计入起和是本项目所定。",
      ),
    },
    { ...rows["seat-flower"], value: 1, qualifies: "never", basis: "common" },
    { ...rows["flower-set"], value: 2, qualifies: "never", replacesWithin: ["seat-flower"], basis: "common" },
    { ...rows["seven-flowers"], value: 3, off: true, basis: "common" },
    { ...rows["eight-flowers"], value: 8, off: true, basis: "common" },
  ];
}

function listVariants(): Variant<HongKongVariant>[] {
  const flowerRows = ["no-flowers", "seat-flower", "flower-set"];
  const circumstances = ["concealed", "self-draw", "last-tile", "replacement-win", "robbing-kong", "double-kong"];
  return [
    {
      id: "banded",
      name: text("Banded rates", "分級計法", "分级计法"),
      description: text(
        "Rates of 1, 2, 4 and 8 up to 3 faan, 16 from 4, 32 from 7 and 64 from 10.",
        "三番或以下為 1、2、4、8，四番起 16，七番起 32，十番起 64。",
        "三番或以下为 1、2、4、8，四番起 16，七番起 32，十番起 64。",
      ),
      decides: "rate",
      patch: { payout: BANDED },
    },
    {
      id: "half-spicy",
      name: text("Half spicy", "半辣上"),
      description: text(
        "The rate doubles with each faan up to 4, and then with every two.",
        "四番以內每番加倍，之後每兩番加倍。",
        "四番以内每番加倍，之后每两番加倍。",
      ),
      decides: "rate",
      patch: {
        payout: { table: Object.fromEntries([1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384].entries()) },
      },
    },
    {
      id: "full-spicy",
      name: text("Full spicy", "辣辣上"),
      description: text("The rate starts at 1 and doubles with each faan.", "由 1 起，每番加倍。"),
      decides: "rate",
      patch: { payout: { start: 1, doublesAfter: 0 } },
    },
    {
      id: "shared-payment",
      name: text("Shared payment", "半銃", "半铳"),
      description: text(
        "The discarder pays twice the rate and the others once; on a self-draw each pays twice.",
        "出銃者付兩份，另外兩家各一份；自摸各付兩份。",
        "出铳者付两份，另外两家各一份；自摸各付两份。",
      ),
      decides: "shares",
      patch: { payments: { shares: SHARED_PAYMENT } },
    },
    {
      id: "discarder-pays-all",
      name: text("Discarder pays all", "全銃", "全铳"),
      description: text(
        "The discarder alone pays four times the rate; on a self-draw each pays twice.",
        "出銃者獨付四份；自摸各付兩份。",
        "出铳者独付四份；自摸各付两份。",
      ),
      decides: "shares",
      patch: { payments: { shares: { discarder: 4, others: 0, selfDraw: 2 } } },
    },
    {
      id: "without-flowers",
      name: text("Without flowers", "不用花牌"),
      description: text("136 tiles, and no flower row.", "只用 136 張牌，不計花牌。", "只用 136 张牌，不计花牌。"),
      patch: {
        tiles: { bonus: [] },
        patterns: Object.fromEntries([...flowerRows, "seven-flowers", "eight-flowers"].map((id) => [id, false])),
      },
    },
    {
      id: "everything-counts",
      name: text("Everything counts", "全部計入起和", "全部计入起和"),
      description: text("Every row counts toward the minimum.", "所有番種都計入起和番數。", "所有番种都计入起和番数。"),
      patch: {
        patterns: Object.fromEntries([...circumstances, ...flowerRows].map((id) => [id, { qualifies: "always" }])),
      },
    },
    {
      id: "any-pair-all-chows",
      name: text("All Chows with any pair", "平糊不限眼"),
      description: text("All Chows takes any pair.", "平糊可用任何一對作眼。", "平糊可用任何一对作眼。"),
      patch: { patterns: { "all-chows": allChowsWithAnyPair() } },
    },
    {
      id: "four-alike-pairs",
      name: text("Four alike as two pairs", "四張作兩對", "四张作两对"),
      description: text(
        "Four alike are two of the seven pairs.",
        "七對子中，四張相同的牌算兩對。",
        "七对子中，四张相同的牌算两对。",
      ),
      patch: {
        shapes: { "seven-pairs": { name: text("Seven Pairs", "七對子", "七对子"), kind: "pairs", fourAlike: true } },
        patterns: { "seven-pairs": { description: text("Seven pairs.", "七個對子。", "七个对子。") } },
      },
    },
    {
      id: "twelve-tile-liability",
      name: text("Twelve-tile liability", "包十二張", "包十二张"),
      description: text(
        "Whoever feeds a fourth meld is liable.",
        "供出第四組副露的人要包。",
        "供出第四组副露的人要包。",
      ),
      patch: {
        payments: {
          liability: {
            "twelve-tiles": {
              description: text("Whoever feeds a fourth meld.", "供出第四組副露的人。", "供出第四组副露的人。"),
              fed: "meld",
              shown: 3,
            },
          },
        },
      },
    },
    liabilityOnSelfDrawOnly(),
    {
      id: "multiple-winners",
      name: text("Multiple winners", "一炮多響", "一炮多响"),
      description: text("All who claim a discard win.", "同和一張牌的各家都算和。", "同和一张牌的各家都算和。"),
      patch: { play: { multipleWinners: true } },
    },
    {
      id: "shared-liability",
      name: text("Shared liability", "分攤包牌", "分摊包牌"),
      description: text(
        "All who trigger a liability rule pay equal parts.",
        "所有要包的人平均分攤。",
        "所有要包的人平均分摊。",
      ),
      patch: { payments: { sharedLiability: true } },
    },
  ];
}

export function hongKongTable(
  ...ownVariants: Variant<HongKongVariant>[]
): Omit<Ruleset<never, HongKongVariant>, "format" | "id" | "patterns" | "payments"> {
  return {
    unit: "faan",
    handSize: 14,
    tiles: { bonus: "flower" },
    cap: 13,
    conditions: sharedConditions(),
    shapes: fourteenTileShapes(),
    variants: [...listVariants(), ...ownVariants],
  };
}
