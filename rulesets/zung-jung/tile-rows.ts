// The book's categories 1 to 3: the plain patterns, suits and honours.

import type { Condition } from "../../src/types/condition.js";
import { text, won } from "../shared/build.js";
import { sharedRows } from "../shared/rows.js";
import { type Row, series } from "./series.js";

function windPungs(min: number): Condition {
  return { groups: { kind: "pung", of: "wind" }, is: { min } };
}

export function listTileRows(): Row[] {
  const rows = sharedRows();
  const gates = [..."mps"].map((suit) => ({ contains: `1112345678999${suit}`, beforeWin: true }));
  return [
    {
      id: "all-chows",
      name: text("All Sequences", "平和"),
      description: text("Four chows.", "四組順子。", "四组顺子。"),
      value: 5,
      when: { groups: { kind: "chow" }, is: 4 },
      basis: "stated",
      example: won("234m 567p 789s 33z [123p]", "4m"),
    },
    {
      id: "concealed",
      name: text("Concealed Hand", "門前清", "门前清"),
      description: text(
        "Sets and a pair, with no claimed meld.",
        "基本和型，沒有吃、碰或明槓。",
        "基本和型，没有吃、碰或明杠。",
      ),
      value: 5,
      appliesTo: ["standard"],
      when: "closed",
      basis: "stated",
      example: won("234m 567999p 789s 33z", "4m"),
    },
    {
      id: "all-simples",
      name: text("No Terminals", "斷么九", "断幺九"),
      description: text("Only 2 to 8.", "只有二至八。"),
      value: 5,
      when: { only: "simple" },
      basis: "stated",
      example: won("234m 567p 33678s [222p]", "4m"),
    },
    ...series([
      { ...rows["half-flush"], name: text("Mixed One-Suit", "混一色"), value: 40, basis: "stated" },
      { ...rows["full-flush"], name: text("Pure One-Suit", "清一色"), value: 80, basis: "stated" },
    ]),
    {
      id: "nine-gates",
      name: text("Nine Gates", "九蓮寶燈", "九莲宝灯"),
      description: text(
        "1112345678999 of one suit, with no meld, waiting on any tile of it.",
        "同一門的 1112345678999，沒有副露，聽九面。",
        "同一门的 1112345678999，没有副露，听九面。",
      ),
      value: 480,
      when: { all: ["full-flush", { fact: "melds", is: 0 }, { any: gates }] },
      basis: "stated",
      example: won("11123455678999m", "5m"),
    },
    { ...rows["dragon-pung"], name: text("Value Honour", "番牌"), value: 10, basis: "stated" },
    { ...rows["seat-wind"], name: text("Seat Wind", "門風", "门风"), value: 10, basis: "stated" },
    ...series([
      { ...rows["small-three-dragons"], name: text("Small Three Dragons", "小三元"), value: 40, basis: "stated" },
      { ...rows["big-three-dragons"], name: text("Big Three Dragons", "大三元"), value: 130, basis: "stated" },
    ]),
    ...series([
      {
        id: "small-three-winds",
        name: text("Small Three Winds", "小三風", "小三风"),
        description: text("Two wind pungs and a wind pair.", "兩組風刻加一對風牌。", "两组风刻加一对风牌。"),
        value: 30,
        when: { all: [windPungs(2), { groups: { kind: "pair", of: "wind" } }] },
        basis: "stated",
        example: won("234m 567p 11144z [333z]", "4m"),
      },
      {
        id: "big-three-winds",
        name: text("Big Three Winds", "大三風", "大三风"),
        description: text("Three wind pungs.", "三組風刻。", "三组风刻。"),
        value: 120,
        when: windPungs(3),
        basis: "stated",
        example: won("234m 55p 111444z [333z]", "4m"),
      },
      { ...rows["small-four-winds"], name: text("Small Four Winds", "小四喜"), value: 320, basis: "stated" },
      { ...rows["big-four-winds"], name: text("Big Four Winds", "大四喜"), value: 400, basis: "stated" },
    ]),
    { ...rows["all-honours"], name: text("All Honours", "字一色"), value: 320, basis: "stated" },
  ];
}
