// The ordinary yaku and the dora. In each condition the cheapest part comes first.

import type { Condition } from "../../src/types/condition.js";
import type { Pattern } from "../../src/types/pattern.js";
import { drawn, text, won } from "../shared/build.js";
import { fourteenTileRows } from "../shared/fourteen-tiles.js";
import { sharedRows } from "../shared/rows.js";
import type { RiichiPattern } from "./ids.js";
import { named } from "./names.js";

/** A closed hand with no yaku of its own, when it is won on `4m`. */
const PLAIN = "234m 567p 789s 999p 33z";

function identicalChows(size: number, is?: number): Condition {
  return { linked: { kind: "chow" }, by: "copies", size, ...(is && { is }) };
}

function listSituationRows(): Pattern<RiichiPattern>[] {
  return [
    {
      id: "riichi",
      name: named("Riichi", "立直", "riichi", "立直"),
      description: text("The hand was declared ready.", "已宣告立直。"),
      value: 1,
      open: false,
      when: "declared-ready",
      example: won(PLAIN, "4m", { events: ["declared-ready"] }),
    },
    {
      id: "double-riichi",
      name: named("Double Riichi", "ダブル立直", "daburu riichi", "雙立直", "双立直"),
      description: text(
        "Declared ready with the first discard, before any meld.",
        "無人鳴牌時，第一巡即立直。",
        "无人鸣牌时，第一巡即立直。",
      ),
      value: 2,
      open: false,
      when: "first-turn-ready",
      replaces: ["riichi"],
      example: won(PLAIN, "4m", { events: ["first-turn-ready"] }),
    },
    {
      id: "one-shot",
      name: named("One Shot", "一発", "ippatsu", "一發", "一发"),
      description: text(
        "Won within a turn of declaring ready, with no meld between.",
        "立直後一巡內和牌，其間無人鳴牌。",
        "立直后一巡内和牌，其间无人鸣牌。",
      ),
      value: 1,
      open: false,
      when: "one-shot",
      example: won(PLAIN, "4m", { events: ["declared-ready", "one-shot"] }),
    },
    {
      id: "concealed-self-draw",
      name: named("Concealed Self-Draw", "門前清自摸和", "menzen tsumo", "門前清自摸和", "门前清自摸和"),
      description: text("Self-drawn.", "自摸。"),
      value: 1,
      open: false,
      when: "self-drawn",
      example: drawn(PLAIN, "4m"),
    },
    {
      id: "replacement-win",
      name: named("After a Kong", "嶺上開花", "rinshan kaihou", "嶺上開花", "岭上开花"),
      description: text("Won on the replacement for a kong.", "開槓後摸牌而和。", "开杠后摸牌而和。"),
      value: 1,
      when: "kong-replacement",
      example: drawn("234m 567p 789s 33z [9999p]", "4m", { events: ["kong-replacement"] }),
    },
    {
      ...sharedRows()["robbing-kong"],
      name: named("Robbing a Kong", "槍槓", "chankan", "搶槓", "抢杠"),
      value: 1,
      example: won(PLAIN, "4m", { events: ["robbing-kong"] }),
    },
    {
      id: "last-tile",
      name: named("Under the Sea", "海底摸月", "haitei", "海底摸月"),
      description: text("Self-drawn on the last tile.", "自摸最後一張牌。", "自摸最后一张牌。"),
      value: 1,
      when: { all: ["last-tile", "self-drawn"] },
      example: drawn(PLAIN, "4m", { events: ["last-tile"] }),
    },
    {
      id: "last-discard",
      name: named("Under the River", "河底撈魚", "houtei", "河底撈魚", "河底捞鱼"),
      description: text("Won on the last discard.", "和最後打出的一張牌。", "和最后打出的一张牌。"),
      value: 1,
      when: { all: ["last-tile", { not: "self-drawn" }] },
      example: won(PLAIN, "4m", { events: ["last-tile"] }),
    },
  ];
}

function listTileRows(): Pattern<RiichiPattern>[] {
  const rows = { ...sharedRows(), ...fourteenTileRows() };
  return [
    {
      id: "pinfu",
      name: named("Pinfu", "平和", "pinfu", "平和"),
      description: text(
        "Four chows and a pair that is not valued, won on a two-sided wait.",
        "四組順子，雀頭不是役牌，兩面聽。",
        "四组顺子，雀头不是役牌，两面听。",
      ),
      value: 1,
      open: false,
      when: "pinfu-tiles",
      example: won("234m 567p 123789s 33z", "4m"),
    },
    {
      id: "all-simples",
      name: named("All Simples", "断幺九", "tanyao", "斷么九", "断幺九"),
      description: text("No 1, 9 or honour.", "沒有一、九和字牌。", "没有一、九和字牌。"),
      value: 1,
      when: { only: "simple" },
      example: won("234m 567p 33s [678s] [222p]", "4m"),
    },
    {
      id: "two-identical-chows",
      name: named("Pure Double Chow", "一盃口", "iipeikou", "一盃口", "一杯口"),
      description: text("Two or more identical chows.", "兩組或以上相同的順子。", "两组或以上相同的顺子。"),
      value: 1,
      open: false,
      when: { any: [identicalChows(2), identicalChows(3), identicalChows(4)] },
      example: won("223344m 789s 999p 33z", "4m"),
    },
    { ...rows["seat-wind"], name: named("Seat Wind", "自風牌", "jikazehai", "自風", "自风"), value: 1 },
    { ...rows["round-wind"], name: named("Round Wind", "場風牌", "bakazehai", "場風", "场风"), value: 1 },
    { ...rows["dragon-pung"], name: named("Dragon Pung", "三元牌", "sangenpai", "三元牌"), value: 1 },
    {
      ...rows["seven-pairs"],
      name: named("Seven Pairs", "七対子", "chiitoitsu", "七對子", "七对子"),
      value: 2,
    },
    {
      id: "three-suit-chows",
      name: named("Mixed Triple Chow", "三色同順", "sanshoku doujun", "三色同順", "三色同顺"),
      description: text("The same chow in all three suits.", "三門數字相同的順子。", "三门数字相同的顺子。"),
      value: 2,
      open: 1,
      when: { linked: { kind: "chow" }, by: "suits", size: 3 },
      example: won("234m 234999p 234s 33z", "4m"),
    },
    {
      id: "pure-straight",
      name: named("Pure Straight", "一気通貫", "ittsuu", "一氣通貫", "一气通贯"),
      description: text(
        "The chows 123, 456 and 789 of one suit.",
        "同一門的 123、456、789。",
        "同一门的 123、456、789。",
      ),
      value: 2,
      open: 1,
      when: { combo: { kind: "chow" }, steps: [0, 3, 6], suits: "aaa" },
      example: won("123456789m 999p 33z", "4m"),
    },
    {
      id: "mixed-outside-hand",
      name: named("Outside Hand", "混全帯幺九", "chanta", "混全帶么九", "混全带幺九"),
      description: text(
        "A 1, 9 or honour in every set and the pair, with a chow and an honour.",
        "每組都帶么九字牌，有順子和字牌。",
        "每组都带幺九字牌，有顺子和字牌。",
      ),
      value: 2,
      open: 1,
      when: {
        all: [{ tiles: "honour" }, { groups: { of: ["terminal", "honour"] }, is: 5 }, { groups: { kind: "chow" } }],
      },
      example: won("123m 123999p 789s 33z", "2m"),
    },
    {
      ...rows["all-pungs"],
      name: named("All Pungs", "対々和", "toitoi", "對對和", "对对和"),
      value: 2,
      when: { groups: { kind: "pung" }, is: 4 },
    },
    {
      id: "three-concealed-pungs",
      name: named("Three Concealed Pungs", "三暗刻", "sanankou", "三暗刻"),
      description: text("Three pungs that no discard completed.", "三組暗刻。", "三组暗刻。"),
      value: 2,
      when: { groups: { kind: "pung", concealed: true }, is: { min: 3 } },
      example: won("234m 222999p 777s 33z", "4m"),
    },
    {
      id: "three-suit-pungs",
      name: named("Triple Pung", "三色同刻", "sanshoku doukou", "三色同刻"),
      description: text("Pungs of one number in all three suits.", "三門數字相同的刻子。", "三门数字相同的刻子。"),
      value: 2,
      when: { linked: { kind: "pung" }, by: "suits", size: 3 },
      example: won("234999m 999p 33z [999s]", "4m"),
    },
    {
      id: "three-kongs",
      name: named("Three Kongs", "三槓子", "sankantsu", "三槓子", "三杠子"),
      description: text("Three declared kongs.", "三組槓子。", "三组杠子。"),
      value: 2,
      when: { groups: { kind: "kong" }, is: { min: 3 } },
      example: won("234m 33z [2222p] [9999p] (7777s)", "4m"),
    },
    { ...rows["small-three-dragons"], name: named("Small Three Dragons", "小三元", "shousangen", "小三元"), value: 2 },
    {
      ...rows["mixed-terminals"],
      name: named("Terminals and Honours", "混老頭", "honroutou", "混老頭", "混老头"),
      value: 2,
    },
    {
      id: "twice-identical-chows",
      name: named("Twice Pure Double Chow", "二盃口", "ryanpeikou", "二盃口", "二杯口"),
      description: text("Four chows that make two identical twos.", "四組順子兩兩相同。", "四组顺子两两相同。"),
      value: 3,
      open: false,
      when: { any: [identicalChows(2, 2), identicalChows(4)] },
      replaces: ["two-identical-chows"],
      example: won("223344m 778899s 33z", "3m"),
    },
    {
      id: "pure-outside-hand",
      name: named("Pure Outside Hand", "純全帯幺九", "junchan", "純全帶么九", "纯全带幺九"),
      description: text(
        "A 1 or 9 in every set and the pair, with a chow.",
        "每組都帶一或九，有順子。",
        "每组都带一或九，有顺子。",
      ),
      value: 3,
      open: 2,
      when: { all: [{ groups: { of: "terminal" }, is: 5 }, { groups: { kind: "chow" } }] },
      example: won("123m 123999p 11789s", "2m"),
    },
    { ...rows["half-flush"], name: named("Half Flush", "混一色", "honitsu", "混一色"), value: 3, open: 2 },
    { ...rows["full-flush"], name: named("Full Flush", "清一色", "chinitsu", "清一色"), value: 6, open: 5 },
    {
      id: "humanly",
      name: named("Blessing of Man", "人和", "renhou", "人和"),
      description: text(
        "Won on a discard before the first turn. It is the whole score, unless the hand has 5 han without it.",
        "第一次摸牌前榮和。不加計其他，本身已有五番則不計。",
        "第一次摸牌前荣和。不加计其他，本身已有五番则不计。",
      ),
      value: 5,
      open: false,
      when: { all: ["first-turn", { not: "self-drawn" }] },
      fallback: { atMost: 4, ofLegal: true, needsMinimum: true },
      off: true,
      basis: "common",
      example: won(PLAIN, "4m", { from: "east", events: ["first-turn"] }),
    },
  ];
}

function listDoraRows(): Pattern<RiichiPattern>[] {
  const dora = { value: 1, qualifies: "never" } as const;
  return [
    {
      id: "dora",
      name: named("Dora", "ドラ", "dora", "寶牌", "宝牌"),
      description: text(
        "Each tile that follows an indicator, once for each such indicator.",
        "每張指示牌的下一張牌。",
        "每张指示牌的下一张牌。",
      ),
      ...dora,
      each: { marked: "indicated" },
      example: drawn(PLAIN, "4m", { indicators: "1m" }),
    },
    {
      id: "ura-dora",
      name: named("Ura-Dora", "裏ドラ", "uradora", "裏寶牌", "里宝牌"),
      description: text("The same for the hidden indicators.", "每張裏指示牌的下一張牌。", "每张里指示牌的下一张牌。"),
      ...dora,
      each: { marked: "hidden-indicated" },
      example: won(PLAIN, "4m", { events: ["declared-ready"], indicators: "1s", hiddenIndicators: "1m" }),
    },
    {
      id: "red-five",
      name: named("Red Five", "赤ドラ", "akadora", "赤寶牌", "赤宝牌"),
      description: text("Each red five.", "每張赤五。", "每张赤五。"),
      ...dora,
      each: { marked: "red" },
      example: drawn("234m 067p 789s 999p 33z", "4m"),
    },
  ];
}

export function listYaku(): Pattern<RiichiPattern>[] {
  return [...listSituationRows(), ...listTileRows(), ...listDoraRows()].map((row) => ({
    ...row,
    basis: row.basis ?? "stated",
  }));
}
