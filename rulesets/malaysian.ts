import type { Condition } from "../src/types/condition.js";
import type { Hand } from "../src/types/hand.js";
import type { Pattern } from "../src/types/pattern.js";
import type { InstantRule } from "../src/types/payments.js";
import type { Ruleset, Variant } from "../src/types/ruleset.js";
import type { Text } from "../src/types/text.js";
import { builtIn, drawn, text, won } from "./shared/build.js";
import { feederRules, fourteenTileRows, fourteenTileShapes } from "./shared/fourteen-tiles.js";
import { sharedConditions, sharedRows } from "./shared/rows.js";

/** The patterns of {@link malaysian}. */
export type MalaysianPattern =
  | "thirteen-orphans"
  | "big-four-winds"
  | "small-four-winds"
  | "big-three-dragons"
  | "four-kongs"
  | "all-honours"
  | "nine-gates"
  | "four-concealed-pungs"
  | "heavenly"
  | "earthly"
  | "double-kong"
  | "last-tile"
  | "no-flowers"
  | "four-jokers"
  | "full-flush"
  | "small-three-dragons"
  | "all-pungs"
  | "half-flush"
  | "all-chows"
  | "seven-pairs"
  | "dragon-pung"
  | "seat-wind"
  | "east-wind"
  | "north-wind"
  | "seat-flower"
  | "north-flower"
  | "flower-set"
  | "animal"
  | "all-animals"
  | "face"
  | "all-faces"
  | "spare-joker"
  | "replacement-win"
  | "robbing-kong";

/** The variants of {@link malaysian}. */
export type MalaysianVariant = "shooter" | "plain-limit" | "four-jokers-on-the-deal" | "without-faces";

/** A full flush and nothing else of note. */
const FLUSH = "12345699p [678p] [222p]";

// An example with no bonus tile would be a limit hand, so each has enough animals to reach the minimum instead.
function wonWithAnimals(tiles: string, winningTile: string, more?: Partial<Hand>): Hand {
  return won(tiles, winningTile, { bonus: "123a", ...more });
}

function drawnWithAnimals(tiles: string, winningTile: string, more?: Partial<Hand>): Hand {
  return drawn(tiles, winningTile, { bonus: "123a", ...more });
}

function conditionIsPicked(): Text {
  return text("Its condition is picked.", "條件是本專案所定。", "条件是本项目所定。");
}

function fourJokers(...more: Condition[]): Condition {
  return { all: [{ tiles: "J", is: 4 }, { any: [{ shapes: ["complete"] }, "self-drawn"] }, ...more] };
}

function limitRows(): Pattern<MalaysianPattern>[] {
  const rows = { ...sharedRows(), ...fourteenTileRows() };
  const limit = { value: "limit", alone: true, basis: "common" } as const;
  return [
    {
      ...rows["thirteen-orphans"],
      name: text("Thirteen Orphans", "十三幺"),
      description: text(
        "Each 1, 9 and honour, one of them twice, with jokers for the characters and bamboo.",
        "十三種幺九字牌各一，其中一種成對；萬子和索子以飛牌代替。",
        "十三种幺九字牌各一，其中一种成对；万子和索子以飞牌代替。",
      ),
      ...limit,
      example: wonWithAnimals("119p 1234567z JJJJ", "9p"),
    },
    { ...rows["big-four-winds"], ...limit, example: won("111222333z 55p [444z]", "5p") },
    { ...rows["small-four-winds"], ...limit, example: won("11122244z 456p [333z]", "4p") },
    { ...rows["big-three-dragons"], ...limit, example: won("555666z 45699p [777z]", "4p") },
    { ...rows["four-kongs"], ...limit, example: won("66z [1111p] [2222p] (333pJ) [1111z]", "6z") },
    { ...rows["all-honours"], ...limit },
    {
      ...rows["nine-gates"],
      name: text("Nine Gates", "九連寶燈", "九连宝灯"),
      when: { all: ["full-flush", { fact: "melds", is: 0 }, { contains: "1112345678999p" }] },
      ...limit,
      example: won("11123455678999p", "5p"),
    },
    {
      ...rows["four-concealed-pungs"],
      name: text("Four Concealed Pungs", "坎坎胡"),
      ...limit,
      basisNote: text("That it is self-drawn is picked.", "須自摸是本專案所定。", "须自摸是本项目所定。"),
      example: drawn("222444666888p 33z", "3z"),
    },
    {
      ...rows.heavenly,
      name: text("Heavenly Hand", "天胡"),
      ...limit,
      example: drawn("123456789p 33344z", "4p", { seat: "east", events: ["first-turn"] }),
    },
    {
      id: "earthly",
      name: text("Earthly Hand", "地胡"),
      description: text(
        "Another player wins in the first turn, self-drawn or on any discard.",
        "閒家在第一巡內和牌，自摸或和任何人打出的牌。",
        "闲家在第一巡内和牌，自摸或和任何人打出的牌。",
      ),
      when: { all: ["first-turn", { not: "dealer-wins" }] },
      ...limit,
      basisNote: conditionIsPicked(),
      example: drawn("123456789p 33344z", "4p", { events: ["first-turn"] }),
    },
    {
      ...rows["double-kong"],
      ...limit,
      example: drawn("456789p 11z (2222p) [3333p]", "4p", { events: ["double-kong"] }),
    },
    {
      id: "last-tile",
      name: text("Last Tile", "海底撈月", "海底捞月"),
      description: text(
        "Self-drawn on the last tile, a replacement too.",
        "自摸最後一張牌，補牌也算。",
        "自摸最后一张牌，补牌也算。",
      ),
      when: { all: ["last-tile", "self-drawn"] },
      ...limit,
      basisNote: conditionIsPicked(),
      example: drawn(FLUSH, "4p", { events: ["last-tile"] }),
    },
    {
      ...rows["no-flowers"],
      description: text(
        "No flower, season, animal, face or joker set aside.",
        "沒有花牌、動物、人頭或攤出的飛牌。",
        "没有花牌、动物、人头或摊出的飞牌。",
      ),
      when: { tiles: ["bonus", "H", "spare-joker"], is: 0 },
      ...limit,
      example: won(FLUSH, "4p"),
    },
    {
      id: "four-jokers",
      name: text("Four Jokers", "四飛", "四飞"),
      description: text(
        "All four jokers: concealed, melded or set aside. Self-drawn, the hand need not be complete.",
        "集齊四張飛牌，在手、副露或攤出都算；自摸時不必成牌。",
        "集齐四张飞牌，在手、副露或摊出都算；自摸时不必成牌。",
      ),
      appliesTo: ["complete", "incomplete"],
      when: fourJokers(),
      ...limit,
      basisNote: conditionIsPicked(),
      example: drawnWithAnimals("159p 1234567z JJJJ", "J"),
    },
  ];
}

function tileRows(): Pattern<MalaysianPattern>[] {
  const rows = { ...sharedRows(), ...fourteenTileRows() };
  const one = { value: 1, basis: "common" } as const;
  const withPung = (pung: string): Hand => wonWithAnimals(`123456789p 33z [${pung}z]`, "4p");
  return [
    { ...rows["full-flush"], ...one, value: 3, example: wonWithAnimals(FLUSH, "4p") },
    {
      ...rows["small-three-dragons"],
      ...one,
      value: 3,
      replaces: ["dragon-pung"],
      example: wonWithAnimals("55566z 123456p [777z]", "4p"),
    },
    {
      ...rows["all-pungs"],
      name: text("All Pungs", "碰碰胡"),
      ...one,
      value: 2,
      example: wonWithAnimals("222444p 11z [666p] [999p]", "4p"),
    },
    { ...rows["half-flush"], ...one, example: withPung("777") },
    {
      id: "all-chows",
      name: text("All Chows", "平胡"),
      description: text("Four chows and a pair of dots.", "四組順子，眼是筒子。", "四组顺子，眼是筒子。"),
      when: { all: [{ groups: { kind: "chow" }, is: 4 }, { groups: { kind: "pair", of: "dots" } }] },
      ...one,
      basisNote: text("Its pair is picked.", "眼的限制是本專案所定。", "眼的限制是本项目所定。"),
      example: wonWithAnimals("12345699p [678p] [23pJ]", "4p"),
    },
    {
      ...rows["seven-pairs"],
      name: text("Seven Pairs", "七對", "七对"),
      value: 1,
      off: true,
      basis: "picked",
      basisNote: text("Some tables pay the limit.", "有些牌桌算滿胡。", "有些牌桌算满胡。"),
      example: wonWithAnimals("2233557799p 1166z", "7p"),
    },
    { ...rows["dragon-pung"], name: text("Dragon Pung", "箭刻"), ...one, example: withPung("777") },
    { ...rows["seat-wind"], ...one, example: withPung("222") },
    {
      id: "east-wind",
      name: text("East Wind", "東風", "东风"),
      description: text("A pung of East, for any player.", "東風的刻子，各家都算。", "东风的刻子，各家都算。"),
      when: { groups: { kind: "pung", of: "1z" } },
      ...one,
      example: withPung("111"),
    },
    {
      id: "north-wind",
      name: text("North Wind", "北風", "北风"),
      description: text("A pung of North, for any player.", "北風的刻子，各家都算。", "北风的刻子，各家都算。"),
      when: { groups: { kind: "pung", of: "4z" } },
      ...one,
      example: withPung("444"),
    },
  ];
}

function bonusAndEventRows(): Pattern<MalaysianPattern>[] {
  const rows = sharedRows();
  const one = { value: 1, basis: "common" } as const;
  const holding = (bonus: string): Hand => won(FLUSH, "4p", { bonus });
  return [
    { ...rows["seat-flower"], ...one, example: holding("26f") },
    {
      id: "north-flower",
      name: text("North Flower", "北花"),
      description: text(
        "Each flower or season of North, for any player.",
        "每張北位的花牌，各家都算。",
        "每张北位的花牌，各家都算。",
      ),
      each: { tiles: "48f" },
      ...one,
      example: holding("48f"),
    },
    { ...rows["flower-set"], ...one, example: holding("1234f") },
    {
      id: "animal",
      name: text("Animal", "動物", "动物"),
      description: text("Each animal.", "每張動物牌。", "每张动物牌。"),
      each: { tiles: "animal" },
      ...one,
      example: holding("12a"),
    },
    {
      id: "all-animals",
      name: text("All Animals", "全動物", "全动物"),
      description: text(
        "All four animals, on top of each one.",
        "集齊四張動物牌，另外加計。",
        "集齐四张动物牌，另外加计。",
      ),
      when: { contains: "1234a" },
      ...one,
      example: holding("1234a"),
    },
    {
      id: "face",
      name: text("Face", "人頭", "人头"),
      description: text("Each face.", "每張人頭牌。", "每张人头牌。"),
      each: { tiles: "H" },
      ...one,
      example: holding("HH"),
    },
    {
      id: "all-faces",
      name: text("All Faces", "全人頭", "全人头"),
      description: text(
        "All four faces, on top of each one.",
        "集齊四張人頭牌，另外加計。",
        "集齐四张人头牌，另外加计。",
      ),
      when: { contains: "HHHH" },
      ...one,
      example: holding("HHHH"),
    },
    {
      id: "spare-joker",
      name: text("Spare Joker", "飛", "飞"),
      description: text("Each joker set aside.", "每張攤出的飛牌。", "每张摊出的飞牌。"),
      each: { tiles: "spare-joker" },
      ...one,
      example: holding("JJ"),
    },
    {
      ...rows["replacement-win"],
      name: text("Replacement Win", "槓上、花上", "杠上、花上"),
      ...one,
      example: drawnWithAnimals(FLUSH, "4p", { events: ["flower-replacement"] }),
    },
    { ...rows["robbing-kong"], ...one, example: wonWithAnimals(FLUSH, "4p", { events: ["robbing-kong"] }) },
  ];
}

function instantRules(): Record<string, InstantRule> {
  return {
    "fed-kong": {
      name: text("Kong claimed whole", "大明槓", "大明杠"),
      amount: 1,
      paidBy: "feeder",
      basis: "common",
      each: { groups: { kind: "kong", claimed: true, added: false } },
    },
    "added-kong": {
      name: text("Added kong", "加槓", "加杠"),
      amount: 1,
      basis: "common",
      each: { groups: { kind: "kong", added: true } },
    },
    "concealed-kong": {
      name: text("Concealed kong", "暗槓", "暗杠"),
      amount: 2,
      basis: "common",
      each: { groups: { kind: "kong", claimed: false } },
    },
    "bonus-set": {
      name: text("A set of flowers, animals or faces", "一台花、全動物或全人頭", "一台花、全动物或全人头"),
      amount: 1,
      dealt: 2,
      basis: "picked",
      each: { any: ["flower-set", { contains: "1234a" }, { contains: "HHHH" }] },
    },
    joker: { name: text("Joker", "飛", "飞"), amount: 1, basis: "picked", each: { tiles: "J" } },
  };
}

function listVariants(): Variant<MalaysianVariant>[] {
  return [
    {
      id: "shooter",
      name: text("Shooter", "出銃全付", "出铳全付"),
      description: text(
        "On a discard the discarder alone pays both shares.",
        "出銃者獨付兩家的份。",
        "出铳者独付两家的份。",
      ),
      patch: { payments: { discarderPaysAll: true } },
    },
    {
      id: "plain-limit",
      name: text("Plain limit", "滿胡不加倍", "满胡不加倍"),
      description: text(
        "The rate is the total, at 10 and above too.",
        "十番或以上也照番數支付。",
        "十番或以上也照番数支付。",
      ),
      patch: { payout: { base: 0, perPoint: 1 } },
    },
    {
      id: "four-jokers-on-the-deal",
      name: text("Four Jokers on the deal", "起手四飛", "起手四飞"),
      description: text(
        "Four Jokers counts only in the first turn, on a complete hand too.",
        "四飛只在第一巡內才算，成牌時也一樣。",
        "四飞只在第一巡内才算，成牌时也一样。",
      ),
      patch: {
        patterns: {
          "four-jokers": {
            description: text(
              "All four jokers in the first turn. Self-drawn, the hand need not be complete.",
              "第一巡內集齊四張飛牌；自摸時不必成牌。",
              "第一巡内集齐四张飞牌；自摸时不必成牌。",
            ),
            when: fourJokers("first-turn"),
            example: drawnWithAnimals("159p 1234567z JJJJ", "J", { events: ["first-turn"] }),
          },
        },
      },
    },
    {
      id: "without-faces",
      name: text("Without faces", "不用人頭牌", "不用人头牌"),
      description: text("80 tiles.", "只用 80 張牌。", "只用 80 张牌。"),
      patch: { tiles: { bonus: ["bonus", "spare-joker"] }, patterns: { face: false, "all-faces": false } },
    },
  ];
}

/** Three-player Malaysian: the dots, the honours and four jokers, a minimum of 5 faan and a cap of 10. Its id is `malaysian`. */
export const malaysian: Ruleset<MalaysianPattern, MalaysianVariant> = /* @__PURE__ */ builtIn(() => {
  const { replacement, "full-flush": fullFlush, "flower-set": flowerSet } = sharedConditions();
  const { "seven-pairs": pairs, "thirteen-orphans": orphans } = fourteenTileShapes();
  const { dragons, winds } = feederRules(true);
  return {
    format: 1,
    id: "malaysian",
    name: text("Three-player Malaysian", "馬來西亞三人麻將", "马来西亚三人麻将"),
    description: text(
      "Three players and 84 tiles: dots, honours, flowers, animals, faces and jokers, with the usual values.",
      "三人用 84 張牌：筒子、字牌、花牌、動物、人頭和飛牌，番數取通行的計法。",
      "三人用 84 张牌：筒子、字牌、花牌、动物、人头和飞牌，番数取通行的计法。",
    ),
    unit: "faan",
    handSize: 14,
    tiles: { without: ["characters", "bamboo"], bonus: ["bonus", "H", "spare-joker"], jokers: 4 },
    minimum: 5,
    cap: 10,
    conditions: { replacement, "full-flush": fullFlush, "flower-set": flowerSet },
    shapes: {
      "seven-pairs": pairs,
      "thirteen-orphans": orphans,
      incomplete: { name: text("An incomplete hand", "未成牌"), kind: "any" },
    },
    patterns: [...limitRows(), ...tileRows(), ...bonusAndEventRows()],
    payments: {
      rate: { table: { 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 20 } },
      shares: { discarder: 2, others: 1, selfDraw: 2 },
      liability: { dragons, winds },
      instant: instantRules(),
      falseWin: { total: "limit", as: "self-draw" },
      basisNote:
        "The minimum, the cap, the rate and the shares are common, and so is that a joker pays. Liability, the false win, the passing of the deal and that 0 faan pays as 1 are picked.",
    },
    play: { players: 3 },
    variants: listVariants(),
  };
});
