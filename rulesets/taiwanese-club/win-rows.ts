// What is scored for how, when and by whom the hand was won.

import type { Condition } from "../../src/types/condition.js";
import type { ByRound } from "../../src/types/pattern.js";
import { drawn, text, won } from "../shared/build.js";
import { heavenlyAsDealt } from "../shared/rows.js";
import { CLOSED, PLAIN, type seventeenTileRows } from "../shared/seventeen-tiles.js";
import { type ClubRow, STANDARD, WITH_FLOWER_WINS } from "./scope.js";

export const MINIMUM: ByRound = { east: 20, south: 22, west: 24, north: 26 };

export function winRows(rows: ReturnType<typeof seventeenTileRows>): ClubRow[] {
  const played = (min: number, max: number): Condition => ({ fact: "tiles-played", is: { min, max } });
  const withinRows = ["within-four", "within-seven", "within-ten"];
  return [
    {
      ...rows["single-wait"],
      name: text("True Single Wait", "獨獨", "独独"),
      value: 2,
      replaces: ["two-pair-wait"],
      basis: "stated",
    },
    {
      id: "two-pair-wait",
      name: text("Calling by Pairs", "對碰", "对碰"),
      description: text("The winning tile completes a pung.", "和的那張牌組成刻子。", "和的那张牌组成刻子。"),
      value: 2,
      appliesTo: STANDARD,
      when: { groups: { kind: "pung", winning: true } },
      replaces: ["false-single-wait"],
      example: won(CLOSED, "4z"),
    },
    {
      id: "false-single-wait",
      name: text("False Single Wait", "假獨", "假独"),
      description: text(
        "Three or more waits, or two that are not the ends of two adjacent tiles.",
        "聽三張或以上，或聽兩張而不是兩面聽。",
        "听三张或以上，或听两张而不是两面听。",
      ),
      value: 2,
      when: { all: [{ fact: "waits", is: { min: 2 } }, { not: "open-wait" }] },
      example: won("22345m [789m] [888m] [111z] [333z]", "2m"),
    },
    {
      id: "declared-ready",
      name: text("Close Hand", "叮"),
      description: text(
        "The winner had announced a ready hand, in the west or north round.",
        "在西圈或北圈宣告聽牌後和牌。",
        "在西圈或北圈宣告听牌后和牌。",
      ),
      value: 5,
      when: { all: ["declared-ready", { round: ["west", "north"] }] },
      example: won(PLAIN, "4m", { round: "west", events: ["declared-ready"] }),
    },
    {
      ...rows["self-draw"],
      value: 1,
      basis: "picked",
      basisNote: text("Another transcription gives 2.", "也有計 2 台的。", "也有计 2 台的。"),
    },
    {
      ...rows["replacement-win"],
      name: text("Flower Wall", "槓上開花", "杠上开花"),
      value: 5,
      replaces: ["self-draw"],
      basis: "stated",
    },
    { ...rows["double-kong"], name: text("Gong on Gong", "槓上槓", "杠上杠"), value: 30, appliesTo: STANDARD },
    { ...rows["robbing-kong"], name: text("Robbing the Gong", "搶槓", "抢杠"), value: 10 },
    {
      id: "last-tile",
      name: text("Seabed", "海底撈月", "海底捞月"),
      description: text(
        "Self-drawn on the last tile, which is no replacement.",
        "自摸最後一張牌，補牌不算。",
        "自摸最后一张牌，补牌不算。",
      ),
      value: 10,
      when: { all: ["last-tile", "self-drawn", { not: "replacement" }] },
      example: drawn(PLAIN, "4m", { events: ["last-tile"] }),
    },
    {
      id: "within-four",
      name: text("Within Four", "人胡"),
      description: text(
        "At most 4 tiles have been played.",
        "桌上打出不多於四張牌時和牌。",
        "桌上打出不多于四张牌时和牌。",
      ),
      value: 80,
      when: played(0, 4),
      example: won(CLOSED, "4m", { tilesPlayed: 3 }),
    },
    {
      id: "within-seven",
      name: text("Within Seven", "七只內", "七只内"),
      description: text("5 to 7 tiles have been played.", "桌上打出五至七張牌時和牌。", "桌上打出五至七张牌时和牌。"),
      value: 20,
      when: played(5, 7),
      example: won(CLOSED, "4m", { tilesPlayed: 7 }),
    },
    {
      id: "within-ten",
      name: text("Within Ten", "十只內", "十只内"),
      description: text("8 to 10 tiles have been played.", "桌上打出八至十張牌時和牌。", "桌上打出八至十张牌时和牌。"),
      value: 10,
      when: played(8, 10),
      example: won(CLOSED, "4m", { tilesPlayed: 10 }),
    },
    {
      id: "earthly",
      name: text("Earthly Hand", "地胡"),
      description: text("Won on the dealer's first discard.", "和莊家打出的第一張牌。", "和庄家打出的第一张牌。"),
      value: 90,
      when: { all: ["first-turn", "dealer-discarded"] },
      replaces: [...withinRows, "concealed"],
      example: won(CLOSED, "4m", { from: "east", events: ["first-turn"] }),
    },
    {
      ...rows.heavenly,
      ...heavenlyAsDealt(),
      name: text("Heavenly Hand", "天胡"),
      value: 100,
      replaces: [
        ...withinRows,
        "single-wait",
        "two-pair-wait",
        "false-single-wait",
        "self-draw",
        "concealed-self-draw",
      ],
    },
    { ...rows["seven-flowers"], name: text("Seven Flowers", "七花"), value: 20, qualifies: "outright" },
    { ...rows["eight-flowers"], name: text("Eight Flowers", "八花"), value: 40, qualifies: "outright" },
  ];
}

export function dealerRows(): ClubRow[] {
  const noStreak: Condition = { fact: "dealer-streak", is: 0 };
  const rows: ClubRow[] = [
    {
      id: "dealer",
      name: text("Dealer", "莊家", "庄家"),
      description: text("The dealer wins, with no streak.", "莊家和牌，沒有連莊。", "庄家和牌，没有连庄。"),
      value: 1,
      when: { all: ["dealer-wins", noStreak] },
      example: won(PLAIN, "4m", { seat: "east" }),
    },
    {
      id: "dealer-discard",
      name: text("Dealer's Discard", "莊家出銃", "庄家出铳"),
      description: text(
        "Won on the dealer's discard, with no streak.",
        "和莊家打出的牌，沒有連莊。",
        "和庄家打出的牌，没有连庄。",
      ),
      value: 1,
      when: { all: ["dealer-discarded", noStreak] },
      basisNote: text(
        "That a streak applies to it is picked.",
        "連莊時改計連莊是本專案所定。",
        "连庄时改计连庄是本项目所定。",
      ),
      example: won(PLAIN, "4m", { from: "east" }),
    },
    {
      id: "dealer-streak",
      name: text("Dealer Streak", "連莊", "连庄"),
      description: text(
        "The dealer wins or discards the winning tile, with a streak of n.",
        "連莊 n 次時，莊家和牌或出銃。",
        "连庄 n 次时，庄家和牌或出铳。",
      ),
      value: { base: 1, perStreak: 2 },
      when: { all: [{ any: ["dealer-wins", "dealer-discarded"] }, { fact: "dealer-streak", is: { min: 1 } }] },
      example: won(PLAIN, "4m", { seat: "east", dealerStreak: 2 }),
    },
  ];
  return rows.map((row) => ({ ...row, appliesTo: WITH_FLOWER_WINS, qualifies: "never" }));
}

export function chicken(): ClubRow {
  return {
    id: "chicken",
    name: text("Chicken", "雞胡", "鸡胡"),
    description: text(
      "A hand worth 1 or less without Base and the dealer rows wins, with this in place of all but the dealer rows.",
      "不計底和莊家台數時最多一台的牌也可和，只計雞胡和莊家台數。",
      "不计底和庄家台数时最多一台的牌也可和，只计鸡胡和庄家台数。",
    ),
    value: MINIMUM,
    fallback: { atMost: 1, ignoring: ["base"], keeps: dealerRows().map(({ id }) => id) },
    basis: "stated",
    basisNote: text("The threshold of 1 is common.", "一台的上限是通行的計法。", "一台的上限是通行的计法。"),
    example: won("567m 44z [234m] [345p] [678s] [999p]", "5m"),
  };
}
