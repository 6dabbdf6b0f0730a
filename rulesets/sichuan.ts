import type { Pattern } from "../src/types/pattern.js";
import type { InstantRule } from "../src/types/payments.js";
import type { Ruleset, Variant } from "../src/types/ruleset.js";
import { builtIn, drawn, text, won } from "./shared/build.js";
import { fourteenTileShapes } from "./shared/fourteen-tiles.js";
import { noClaimedChow } from "./shared/no-claimed-chow.js";
import { sharedConditions, sharedRows } from "./shared/rows.js";

/** The rows of {@link sichuan}. */
export type SichuanPattern =
  | "kong"
  | "root"
  | "all-pungs"
  | "golden-wait"
  | "full-flush"
  | "seven-pairs"
  | "replacement-win"
  | "kong-discard"
  | "robbing-kong"
  | "last-tile"
  | "self-draw"
  | "pure-outside-hand"
  | "two-five-eight"
  | "concealed"
  | "all-simples"
  | "heavenly"
  | "earthly";

/** The variants of {@link sichuan}. */
export type SichuanVariant = "four-fan" | "self-draw-fan" | "extra-hands" | "heaven-and-earth";

type Row = Pattern<SichuanPattern>;

/** A hand with no fan, when it is won on `4m`. */
const PLAIN = "234678m 12355p [999p]";
const CLOSED = "234678m 12355999p";

function listStatedRows(): Row[] {
  const rows = sharedRows();
  const stated: Row[] = [
    {
      id: "kong",
      name: text("Kong", "槓", "杠"),
      description: text("Each declared kong.", "每組槓。", "每组杠。"),
      value: 1,
      each: { groups: { kind: "kong" } },
      example: won("234678m 12355p [9999p]", "4m"),
    },
    {
      id: "root",
      name: text("Root", "根"),
      description: text(
        "Each tile that is held four times, but not as a kong.",
        "每種四張齊全而沒有開槓的牌。",
        "每种四张齐全而没有开杠的牌。",
      ),
      value: 1,
      each: { spread: { min: 2 } },
      example: won("234678m 55789p [999p]", "4m"),
    },
    {
      ...rows["all-pungs"],
      name: text("All Pungs", "對對胡", "对对胡"),
      value: 1,
      example: won("222444m 11p [666m] [999p]", "4m"),
    },
    {
      id: "golden-wait",
      name: text("Golden Wait", "金鉤釣", "金钩钓"),
      description: text("Four melds, and only the pair in the hand.", "四組副露，單釣將牌。", "四组副露，单钓将牌。"),
      value: 1,
      when: { fact: "melds", is: 4 },
      example: won("11p [222m] [444m] [666m] [999p]", "1p"),
    },
    {
      ...rows["full-flush"],
      description: text("One suit.", "只有一門。", "只有一门。"),
      value: 2,
      example: won("12345667899m [555m]", "4m"),
    },
    {
      id: "seven-pairs",
      name: text("Seven Pairs", "七對", "七对"),
      description: text(
        "Seven pairs. Four alike are two of them, and a root.",
        "七個對子。四張相同算兩對，並計一根。",
        "七个对子。四张相同算两对，并计一根。",
      ),
      value: 2,
      shape: "seven-pairs",
      example: won("11225577m 336699p", "7m"),
    },
    {
      id: "replacement-win",
      name: text("Win after Kong", "槓上花", "杠上花"),
      description: text("Won on the replacement for a kong.", "開槓後摸牌而和。", "开杠后摸牌而和。"),
      value: 1,
      when: "kong-replacement",
      example: drawn("234678m 12355p [9999p]", "4m", { events: ["kong-replacement"] }),
    },
    {
      id: "kong-discard",
      name: text("Shoot after Kong", "槓上炮", "杠上炮"),
      description: text(
        "Won on the discard of a player who had just declared a kong.",
        "和別人開槓後打出的牌。",
        "和别人开杠后打出的牌。",
      ),
      value: 1,
      when: "kong-discard",
      example: won(PLAIN, "4m", { events: ["kong-discard"] }),
    },
    { ...rows["robbing-kong"], value: 1, example: won(PLAIN, "4m", { events: ["robbing-kong"] }) },
    {
      id: "last-tile",
      name: text("Under the Sea", "海底"),
      description: text(
        "Won on the last tile, drawn or discarded.",
        "自摸或食和最後一張牌。",
        "自摸或点和最后一张牌。",
      ),
      value: 1,
      when: "last-tile",
      example: won(PLAIN, "4m", { events: ["last-tile"] }),
    },
  ];
  return stated.map((row) => ({ ...row, basis: "stated" }));
}

/** The variants turn these on. */
function listOptionalRows(): Row[] {
  const rows = sharedRows();
  const picked = {
    basis: "picked",
    basisNote: text("The row is common.", "此番種是通行的。", "此番种是通行的。"),
  } as const;
  const limit = { value: "limit", alone: true, basis: "common" } as const;
  const optional: Row[] = [
    { ...rows["self-draw"], value: 1, basis: "common", example: drawn(PLAIN, "4m") },
    {
      id: "pure-outside-hand",
      name: text("Outside Hand", "帶幺九", "带幺九"),
      description: text("A 1 or 9 in every set and the pair.", "每組都帶一或九。", "每组都带一或九。"),
      value: 2,
      appliesTo: ["standard"],
      when: { groups: { of: "terminal" }, is: 5 },
      ...picked,
      example: won("123789m 11123p [999p]", "2m"),
    },
    {
      id: "two-five-eight",
      name: text("Two, Five and Eight", "將對", "将对"),
      description: text("All pungs, of only 2s, 5s and 8s.", "全是二、五、八的對對胡。", "全是二、五、八的对对胡。"),
      value: 2,
      appliesTo: ["standard"],
      when: { only: "258m 258p 258s" },
      ...picked,
      example: won("222555m 22p [888m] [555p]", "5m"),
    },
    {
      id: "concealed",
      name: text("Concealed Hand", "門清", "门清"),
      description: text("No claimed meld.", "沒有碰或明槓。", "没有碰或明杠。"),
      value: 1,
      when: "closed",
      ...picked,
      example: won(CLOSED, "4m"),
    },
    {
      id: "all-simples",
      name: text("All Simples", "中張", "中张"),
      description: text("Only 2 to 8.", "只有二至八。"),
      value: 1,
      when: { only: "simple" },
      ...picked,
      example: won("234678m 23455p [888p]", "4m"),
    },
    {
      ...rows.heavenly,
      name: text("Heavenly Hand", "天胡"),
      when: { all: ["first-turn", "dealer-wins", "self-drawn", { groups: { kind: "kong" }, is: 0 }] },
      ...limit,
      example: drawn(CLOSED, "4m", { seat: "east", events: ["first-turn"] }),
    },
    {
      id: "earthly",
      name: text("Earthly Hand", "地胡"),
      description: text("Another player wins on their first draw.", "閒家第一次摸牌即和。", "闲家第一次摸牌即和。"),
      when: { all: ["first-turn", "self-drawn", { not: "dealer-wins" }] },
      ...limit,
      example: drawn(CLOSED, "4m", { events: ["first-turn"] }),
    },
  ];
  return optional.map((row) => ({ ...row, off: true }));
}

function kongMoney(): Record<string, InstantRule> {
  return {
    "concealed-kong": {
      name: text("Concealed Kong", "暗槓", "暗杠"),
      amount: 2,
      each: { groups: { kind: "kong", claimed: false } },
      basis: "stated",
    },
    "added-kong": {
      name: text("Added Kong", "加槓", "加杠"),
      amount: 1,
      each: { groups: { kind: "kong", added: true } },
      basis: "stated",
    },
    "fed-kong": {
      name: text("Fed Kong", "直槓", "直杠"),
      amount: 2,
      each: { groups: { kind: "kong", claimed: true, added: false } },
      paidBy: "feeder-alone",
      basis: "stated",
    },
  };
}

function listVariants(): Variant<SichuanVariant>[] {
  return [
    {
      id: "four-fan",
      name: text("Four fan", "四番封頂", "四番封顶"),
      description: text("The cap is 4 fan.", "上限為四番。", "上限为四番。"),
      patch: { cap: 4 },
    },
    {
      id: "self-draw-fan",
      name: text("A fan for a self-draw", "自摸加番"),
      description: text("A self-draw is 1 fan, in place of its bonus.", "自摸加一番，不加底。"),
      patch: { patterns: { "self-draw": true }, payments: { selfDrawBonus: null } },
    },
    {
      id: "extra-hands",
      name: text("Extra hands", "附加番種", "附加番种"),
      description: text(
        "Outside Hand, Two, Five and Eight, Concealed Hand and All Simples are on.",
        "採用帶幺九、將對、門清和中張。",
        "采用带幺九、将对、门清和中张。",
      ),
      patch: { patterns: { "pure-outside-hand": true, "two-five-eight": true, concealed: true, "all-simples": true } },
    },
    {
      id: "heaven-and-earth",
      name: text("Heaven and earth", "天地胡"),
      description: text(
        "Heavenly Hand and Earthly Hand are worth the cap.",
        "天胡和地胡算封頂。",
        "天胡和地胡算封顶。",
      ),
      patch: { patterns: { heavenly: true, earthly: true } },
    },
  ];
}

function build(): Ruleset<SichuanPattern, SichuanVariant> {
  const { closed, "full-flush": fullFlush } = sharedConditions();
  return {
    format: 1,
    id: "sichuan",
    name: text("Sichuan Bloody", "四川血戰到底", "四川血战到底"),
    description: text(
      "Three suits and a void one, after Vitaly Novikov's rules. A winner leaves, and the others play on.",
      "只用三門數牌，須定缺，依 Vitaly Novikov 的規則。和牌者離場，其餘繼續。",
      "只用三门数牌，须定缺，依 Vitaly Novikov 的规则。和牌者离场，其余继续。",
    ),
    unit: "fan",
    handSize: 14,
    tiles: { without: "honour", voidSuit: true },
    cap: 3,
    conditions: { closed, "full-flush": fullFlush },
    shapes: { "seven-pairs": { ...fourteenTileShapes()["seven-pairs"], kind: "pairs", fourAlike: true } },
    patterns: [...listStatedRows(), ...listOptionalRows()],
    impossible: noClaimedChow(),
    payments: {
      rate: { start: 1, doublesAfter: 0 },
      shares: { discarder: 1, others: 0, selfDraw: 1 },
      selfDrawBonus: 1,
      instant: kongMoney(),
      notReady: "best-wait",
      falseWin: { amount: 8 },
      basisNote: text(
        "The cap, at 3 or 4, and the payments are stated. A fan in place of the self-draw bonus is common. That a round is four hands is picked.",
        "三番或四番封頂和支付是明文規定。自摸加番是通行做法。每圈四局是本專案所定。",
        "三番或四番封顶和支付是明文规定。自摸加番是通行做法。每圈四局是本项目所定。",
      ),
    },
    play: { multipleWinners: true, winnersLeave: true, winnerDeals: true },
    variants: listVariants(),
  };
}

/** Sichuan Bloody: 108 tiles and a void suit, in which winners leave and the others play on. Its id is `sichuan`. */
export const sichuan: Ruleset<SichuanPattern, SichuanVariant> = /* @__PURE__ */ builtIn(build);
