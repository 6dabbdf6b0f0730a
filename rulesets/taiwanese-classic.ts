import type { Condition } from "../src/types/condition.js";
import type { Pattern } from "../src/types/pattern.js";
import type { Ruleset } from "../src/types/ruleset.js";
import { builtIn, drawn, text, won } from "./shared/build.js";
import { allFlowers, heavenlyAsDealt, sharedConditions } from "./shared/rows.js";
import { CLOSED, PLAIN, seventeenTileRows, seventeenTileShapes } from "./shared/seventeen-tiles.js";

/** The patterns of {@link taiwaneseClassic}. */
export type TaiwaneseClassicPattern =
  | "concealed"
  | "self-draw"
  | "concealed-self-draw"
  | "seat-wind"
  | "round-wind"
  | "dragon-pung"
  | "seat-flower"
  | "flower-set"
  | "single-wait"
  | "robbing-kong"
  | "replacement-win"
  | "last-tile"
  | "last-discard"
  | "fully-exposed"
  | "fully-exposed-self-draw"
  | "all-chows"
  | "three-concealed-pungs"
  | "four-concealed-pungs"
  | "five-concealed-pungs"
  | "all-pungs"
  | "half-flush"
  | "full-flush"
  | "all-honours"
  | "small-three-dragons"
  | "big-three-dragons"
  | "small-four-winds"
  | "big-four-winds"
  | "humanly"
  | "earthly"
  | "heavenly"
  | "eight-flowers"
  | "all-flowers"
  | "nico-nico"
  | "flower"
  | "wind-pung";

function listRows(): Pattern<TaiwaneseClassicPattern>[] {
  const rows = seventeenTileRows();
  const concealedPungs = (is: number): Condition => ({ groups: { kind: "pung", concealed: true }, is });
  const patterns: Pattern<TaiwaneseClassicPattern>[] = [
    {
      id: "concealed",
      name: text("Concealed Hand", "門清", "门清"),
      description: text("No claimed meld.", "沒有吃、碰或明槓。", "没有吃、碰或明杠。"),
      value: 1,
      when: "closed",
      example: won(CLOSED, "4m"),
    },
    { ...rows["self-draw"], value: 1 },
    {
      id: "concealed-self-draw",
      name: text("Concealed Self-Draw", "不求"),
      description: text(
        "No claimed meld, and self-drawn; it adds to both.",
        "門清自摸，另外加計。",
        "门清自摸，另外加计。",
      ),
      value: 1,
      when: { all: ["closed", "self-drawn"] },
      example: drawn(CLOSED, "4m"),
    },
    { ...rows["seat-wind"], value: 1 },
    { ...rows["round-wind"], value: 1 },
    { ...rows["dragon-pung"], value: 1 },
    { ...rows["seat-flower"], value: 1 },
    { ...rows["flower-set"], name: text("Flower Set", "花槓", "花杠"), value: 2, replacesWithin: ["seat-flower"] },
    { ...rows["single-wait"], value: 1 },
    { ...rows["robbing-kong"], value: 1 },
    { ...rows["replacement-win"], value: 1 },
    {
      id: "last-tile",
      name: text("Last Tile", "海底撈月", "海底捞月"),
      description: text("Self-drawn on the last tile.", "自摸最後一張牌。", "自摸最后一张牌。"),
      value: 1,
      when: { all: ["last-tile", "self-drawn"] },
      example: drawn(PLAIN, "4m", { events: ["last-tile"] }),
    },
    {
      id: "last-discard",
      name: text("Last Discard", "河底撈魚", "河底捞鱼"),
      description: text("Won on the last discard.", "和最後打出的一張牌。", "和最后打出的一张牌。"),
      value: 1,
      when: { all: ["last-tile", { not: "self-drawn" }] },
      basis: "picked",
      example: won(PLAIN, "4m", { events: ["last-tile"] }),
    },
    { ...rows["fully-exposed"], value: 2, replaces: ["single-wait"] },
    { ...rows["fully-exposed-self-draw"], value: 1, replaces: ["single-wait"], basis: "picked" },
    {
      id: "all-chows",
      name: text("All Chows", "平胡"),
      description: text(
        "Five chows with no honour or flower, won on a discard that ends a two-sided chow, with two or more waits.",
        "五組順子，無字無花，聽兩面，和別人打出的牌。",
        "五组顺子，无字无花，听两面，和别人打出的牌。",
      ),
      value: 2,
      when: {
        all: [
          { groups: { kind: "chow" }, is: 5 },
          { tiles: ["honour", "flower"], is: 0 },
          { not: "self-drawn" },
          "two-sided-chow",
          { fact: "waits", is: { min: 2 } },
        ],
      },
      example: won("123456m 234p 45699s [678p]", "4s"),
    },
    {
      id: "three-concealed-pungs",
      name: text("Three Concealed Pungs", "三暗刻"),
      description: text("Exactly three concealed pungs.", "剛好三組暗刻。", "刚好三组暗刻。"),
      value: 2,
      when: concealedPungs(3),
      example: won("222m 444p 666s 123m 44z [789s]", "4z"),
    },
    {
      id: "four-concealed-pungs",
      name: text("Four Concealed Pungs", "四暗刻"),
      description: text("Exactly four concealed pungs.", "剛好四組暗刻。", "刚好四组暗刻。"),
      value: 5,
      when: concealedPungs(4),
      example: won("222999m 444p 666s 44z [789s]", "4z"),
    },
    {
      id: "five-concealed-pungs",
      name: text("Five Concealed Pungs", "五暗刻"),
      description: text("Five concealed pungs.", "五組暗刻。", "五组暗刻。"),
      value: 8,
      when: concealedPungs(5),
      example: won("222999m 444p 666888s 44z", "4z"),
    },
    { ...rows["all-pungs"], name: text("All Pungs", "碰碰胡"), value: 4 },
    { ...rows["half-flush"], value: 4 },
    { ...rows["full-flush"], value: 8 },
    {
      ...rows["all-honours"],
      value: 8,
      basis: "picked",
      basisNote: text("Other tables give 16.", "也有計 16 台的。", "也有计 16 台的。"),
    },
    { ...rows["small-three-dragons"], value: 4, replaces: ["dragon-pung"] },
    { ...rows["big-three-dragons"], value: 8, replaces: ["dragon-pung"] },
    { ...rows["small-four-winds"], value: 8 },
    { ...rows["big-four-winds"], value: 16, replaces: ["seat-wind", "round-wind"] },
    {
      id: "humanly",
      name: text("Humanly Hand", "人胡"),
      description: text(
        "Won on a discard before the first turn.",
        "第一巡內和別人打出的牌。",
        "第一巡内和别人打出的牌。",
      ),
      value: 16,
      when: { all: ["first-turn", { not: "self-drawn" }] },
      replaces: ["concealed"],
      basis: "picked",
      example: won(CLOSED, "4m", { from: "east", events: ["first-turn"] }),
    },
    {
      id: "earthly",
      name: text("Earthly Hand", "地胡"),
      description: text(
        "A player who is not the dealer wins on their first draw.",
        "閒家第一次摸牌即和。",
        "闲家第一次摸牌即和。",
      ),
      value: 16,
      when: { all: ["first-turn", { not: "dealer-wins" }, "self-drawn"] },
      replaces: ["concealed", "concealed-self-draw"],
      example: drawn(CLOSED, "4m", { events: ["first-turn"] }),
    },
    {
      ...rows.heavenly,
      ...heavenlyAsDealt(),
      name: text("Heavenly Hand", "天胡"),
      value: 24,
      replaces: ["concealed", "concealed-self-draw", "single-wait", "replacement-win"],
    },
    {
      ...rows["eight-flowers"],
      name: text("Eight Flowers", "八仙過海、七搶一", "八仙过海、七抢一"),
      description: text(
        "Won at once on the eighth flower; robbed from a seat, that seat pays alone.",
        "得到第八張花牌即和；搶來的由被搶者獨付。",
        "得到第八张花牌即和；抢来的由被抢者独付。",
      ),
      value: 8,
    },
    {
      ...allFlowers(),
      value: 8,
      replaces: ["seat-flower", "flower-set", "flower"],
      example: won(PLAIN, "4m", { bonus: "12345678f" }),
    },
    { ...rows["nico-nico"], value: 8, off: true },
    { ...rows.flower, value: 1, off: true, replaces: ["seat-flower", "flower-set"] },
    { ...rows["wind-pung"], value: 1, off: true, replaces: ["seat-wind", "round-wind"] },
  ];
  return patterns.map((pattern) => ({ basis: "common", ...pattern }));
}

/** The table played in Taiwan: 17 tiles, a base and an amount for each tai. Its id is `taiwanese-classic`. */
export const taiwaneseClassic: Ruleset<TaiwaneseClassicPattern, never> = /* @__PURE__ */ builtIn(() => ({
  format: 1,
  id: "taiwanese-classic",
  name: text("Taiwanese classic", "台灣傳統", "台湾传统"),
  description: text(
    "The table played in Taiwan, from seven public tables.",
    "台灣通行的台數表，綜合七份公開資料。",
    "台湾通行的台数表，综合七份公开资料。",
  ),
  unit: "tai",
  handSize: 17,
  tiles: { bonus: "flower" },
  conditions: sharedConditions(),
  shapes: {
    ...seventeenTileShapes(),
    "flower-win": { name: text("A win on flowers", "花和"), kind: "bonus", robbed: true },
  },
  patterns: listRows(),
  payments: {
    rate: { base: 100, perPoint: 20 },
    shares: { discarder: 1, others: 0, selfDraw: 1 },
    dealerExtra: { base: 1, perStreak: 2 },
    falseWin: { total: 0, as: "self-draw" },
    basisNote: "The payments are common. The false win is picked.",
  },
  play: { anyDealer: true },
}));
