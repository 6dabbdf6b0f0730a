// The book's categories 4 to 8: pungs and kongs, sets that are alike or in a row, and terminals.

import { text, won } from "../shared/build.js";
import { fourteenTileRows } from "../shared/fourteen-tiles.js";
import { sharedRows } from "../shared/rows.js";
import { type Row, series } from "./series.js";

export function listSetRows(): Row[] {
  const rows = { ...sharedRows(), ...fourteenTileRows() };
  return [
    { ...rows["all-pungs"], name: text("All Triplets", "對對和", "对对和"), value: 30, basis: "stated" },
    ...series([
      {
        id: "two-concealed-pungs",
        name: text("Two Concealed Triplets", "二暗刻"),
        description: text("Two pungs that no discard completed.", "兩組暗刻。", "两组暗刻。"),
        value: 5,
        // Exactly two, so that ticks which need a third are refused and not paid too little.
        when: { groups: { kind: "pung", concealed: true }, is: 2 },
        basis: "common",
        example: won("234m 222p 777s 33z [999p]", "4m"),
      },
      {
        id: "three-concealed-pungs",
        name: text("Three Concealed Triplets", "三暗刻"),
        description: text("Three pungs that no discard completed.", "三組暗刻。", "三组暗刻。"),
        value: 30,
        when: { groups: { kind: "pung", concealed: true }, is: { min: 3 } },
        basis: "common",
        example: won("234m 222999p 777s 33z", "4m"),
      },
      {
        id: "four-concealed-pungs",
        name: text("Four Concealed Triplets", "四暗刻"),
        description: text("Four pungs that no discard completed.", "四組暗刻。", "四组暗刻。"),
        value: 125,
        when: { groups: { kind: "pung", concealed: true }, is: 4 },
        basis: "stated",
        example: won("222m 444p 666888s 33z", "3z"),
      },
    ]),
    ...series([
      {
        id: "one-kong",
        name: text("One Kong", "一槓", "一杠"),
        description: text("One kong of any kind.", "一組槓子。", "一组杠子。"),
        value: 5,
        when: { groups: { kind: "kong" } },
        basis: "common",
        example: won("234m 567p 789s 33z [9999p]", "4m"),
      },
      {
        id: "two-kongs",
        name: text("Two Kongs", "二槓", "二杠"),
        description: text("Two kongs.", "兩組槓子。", "两组杠子。"),
        value: 20,
        when: { groups: { kind: "kong" }, is: { min: 2 } },
        basis: "common",
        example: won("234m 567p 33z [7777s] [9999p]", "4m"),
      },
      {
        id: "three-kongs",
        name: text("Three Kongs", "三槓", "三杠"),
        description: text("Three kongs.", "三組槓子。", "三组杠子。"),
        value: 120,
        when: { groups: { kind: "kong" }, is: { min: 3 } },
        basis: "common",
        example: won("234m 33z [2222p] [7777s] [9999p]", "4m"),
      },
      { ...rows["four-kongs"], name: text("Four Kongs", "四槓", "四杠"), value: 480, basis: "common" },
    ]),
    ...series([
      {
        id: "two-identical-chows",
        name: text("Two Identical Sequences", "一般高"),
        description: text("Two like chows.", "兩組相同的順子。", "两组相同的顺子。"),
        value: 10,
        when: { linked: { kind: "chow" }, by: "copies", size: { min: 2 } },
        basis: "common",
        example: won("223344m 789s 33z [999p]", "4m"),
      },
      {
        id: "twice-identical-chows",
        name: text("Two Identical Sequences Twice", "兩般高", "两般高"),
        description: text("Two like chows, and another two.", "四組順子兩兩相同。", "四组顺子两两相同。"),
        value: 60,
        when: {
          any: [
            { linked: { kind: "chow" }, by: "copies", size: 2, is: 2 },
            { linked: { kind: "chow" }, by: "copies", size: 4 },
          ],
        },
        basis: "common",
        example: won("223344m 789s 33z [789s]", "4m"),
      },
      {
        id: "three-identical-chows",
        name: text("Three Identical Sequences", "一色三同順", "一色三同顺"),
        description: text("Three like chows.", "三組相同的順子。", "三组相同的顺子。"),
        value: 120,
        when: { linked: { kind: "chow" }, by: "copies", size: { min: 3 } },
        basis: "common",
        example: won("223344m 789s 33z [234m]", "4m"),
      },
      {
        id: "four-identical-chows",
        name: text("Four Identical Sequences", "一色四同順", "一色四同顺"),
        description: text("Four like chows.", "四組相同的順子。", "四组相同的顺子。"),
        value: 480,
        when: { linked: { kind: "chow" }, by: "copies", size: 4 },
        basis: "common",
        example: won("222333444m 33z [234m]", "4m"),
      },
    ]),
    {
      id: "three-suit-chows",
      name: text("Three Similar Sequences", "三色同順", "三色同顺"),
      description: text("The same chow in all three suits.", "三門數字相同的順子。", "三门数字相同的顺子。"),
      value: 35,
      when: { linked: { kind: "chow" }, by: "suits", size: 3 },
      basis: "common",
      example: won("234m 234p 234s 33z [999p]", "4m"),
    },
    ...series([
      {
        id: "small-three-suit-pungs",
        name: text("Small Three Similar Triplets", "三色小同刻"),
        description: text(
          "Two pungs and the pair, of one number in all three suits.",
          "三門數字相同的兩組刻子加一對。",
          "三门数字相同的两组刻子加一对。",
        ),
        value: 30,
        appliesTo: ["standard"],
        when: { linked: { kind: ["pung", "pair"] }, by: "suits", size: 3 },
        basis: "common",
        example: won("23499m 567p 999s [999p]", "4m"),
      },
      {
        id: "three-suit-pungs",
        name: text("Three Similar Triplets", "三色同刻"),
        description: text("Pungs of one number in all three suits.", "三門數字相同的刻子。", "三门数字相同的刻子。"),
        value: 120,
        when: { linked: { kind: "pung" }, by: "suits", size: 3 },
        basis: "common",
        example: won("234999m 999s 33z [999p]", "4m"),
      },
    ]),
    {
      id: "pure-straight",
      name: text("Nine-Tile Straight", "一氣通貫", "一气通贯"),
      description: text(
        "The chows 123, 456 and 789 of one suit.",
        "同一門的 123、456、789。",
        "同一门的 123、456、789。",
      ),
      value: 40,
      when: { combo: { kind: "chow" }, steps: [0, 3, 6], suits: "aaa" },
      basis: "common",
      example: won("123456789m 33z [999p]", "4m"),
    },
    ...series([
      {
        id: "three-consecutive-pungs",
        name: text("Three Consecutive Triplets", "三連刻", "三连刻"),
        description: text(
          "Pungs of three numbers in a row, in one suit.",
          "同一門三組相連的刻子。",
          "同一门三组相连的刻子。",
        ),
        value: 100,
        when: { linked: { kind: "pung" }, by: "run", size: { min: 3 } },
        basis: "common",
        example: won("234m 777888p 33z [999p]", "4m"),
      },
      {
        id: "four-consecutive-pungs",
        name: text("Four Consecutive Triplets", "四連刻", "四连刻"),
        description: text(
          "Pungs of four numbers in a row, in one suit.",
          "同一門四組相連的刻子。",
          "同一门四组相连的刻子。",
        ),
        value: 200,
        when: { linked: { kind: "pung" }, by: "run", size: 4 },
        basis: "common",
        example: won("666777888p 33z [999p]", "3z"),
      },
    ]),
    ...series([
      {
        id: "mixed-outside-hand",
        name: text("Mixed Lesser Terminals", "混全帶么", "混全带幺"),
        description: text("A 1, 9 or honour in every set and the pair.", "每組都帶么九字牌。", "每组都带幺九字牌。"),
        value: 40,
        appliesTo: ["standard"],
        // The honour keeps it from being ticked with Pure One-Suit, which would pay too little.
        when: { all: [{ tiles: "honour" }, { groups: { of: ["terminal", "honour"] }, is: 5 }] },
        basis: "common",
        example: won("123m 123p 789s 33z [999p]", "2m"),
      },
      {
        id: "pure-outside-hand",
        name: text("Pure Lesser Terminals", "純全帶么", "纯全带幺"),
        description: text("A 1 or 9 in every set and the pair.", "每組都帶一或九。", "每组都带一或九。"),
        value: 50,
        appliesTo: ["standard"],
        when: { groups: { of: "terminal" }, is: 5 },
        basis: "common",
        example: won("123m 123p 11789s [999p]", "2m"),
      },
      {
        ...rows["mixed-terminals"],
        name: text("Mixed Greater Terminals", "混么九", "混幺九"),
        value: 100,
        basis: "common",
      },
      {
        ...rows["all-terminals"],
        name: text("Pure Greater Terminals", "清么九", "清幺九"),
        value: 400,
        basis: "common",
      },
    ]),
  ];
}
