// The book's categories 9 and 10: how the hand was won, and the two other shapes; then the chicken and the flowers.

import type { Condition } from "../../src/types/condition.js";
import { drawn, text, won } from "../shared/build.js";
import { fourteenTileRows } from "../shared/fourteen-tiles.js";
import { sharedRows } from "../shared/rows.js";
import type { Row } from "./series.js";

export function listOtherRows(): Row[] {
  const rows = { ...sharedRows(), ...fourteenTileRows() };
  const noKong: Condition = { groups: { kind: "kong" }, is: 0 };
  return [
    {
      id: "last-tile",
      name: text("Final Draw", "海底撈月", "海底捞月"),
      description: text("Self-drawn on the last tile.", "自摸最後一張牌。", "自摸最后一张牌。"),
      value: 10,
      when: { all: ["last-tile", "self-drawn"] },
      basis: "common",
      example: drawn("234m 567p 789s 33z [999p]", "4m", { events: ["last-tile"] }),
    },
    {
      id: "last-discard",
      name: text("Final Discard", "河底撈魚", "河底捞鱼"),
      description: text("Won on the last discard.", "和最後打出的一張牌。", "和最后打出的一张牌。"),
      value: 10,
      when: { all: ["last-tile", { not: "self-drawn" }, { not: "robbing-kong" }] },
      basis: "common",
      example: won("234m 567p 789s 33z [999p]", "4m", { events: ["last-tile"] }),
    },
    {
      id: "replacement-win",
      name: text("Win on Kong", "嶺上開花", "岭上开花"),
      description: text("Won on the replacement for a kong.", "開槓後摸牌而和。", "开杠后摸牌而和。"),
      value: 10,
      when: "kong-replacement",
      basis: "common",
      example: drawn("234m 567p 789s 33z [9999p]", "4m", { events: ["kong-replacement"] }),
    },
    { ...rows["robbing-kong"], name: text("Robbing a Kong", "搶槓", "抢杠"), value: 10, basis: "common" },
    {
      ...rows.heavenly,
      name: text("Blessing of Heaven", "天和"),
      value: 155,
      when: { all: ["first-turn", "dealer-wins", "self-drawn", noKong] },
      basis: "common",
    },
    {
      id: "earthly",
      name: text("Blessing of Earth", "地和"),
      description: text(
        "Won on the dealer's first discard, with no kong.",
        "和莊家打出的第一張牌，沒有開槓。",
        "和庄家打出的第一张牌，没有开杠。",
      ),
      value: 155,
      when: { all: ["first-turn", "dealer-discarded", noKong] },
      basis: "common",
      example: won("234m 567999p 789s 33z", "4m", { from: "east", events: ["first-turn"] }),
    },
    {
      ...rows["thirteen-orphans"],
      name: text("Thirteen Terminals", "十三么九", "十三幺九"),
      value: 160,
      basis: "common",
    },
    {
      ...rows["seven-pairs"],
      name: text("Seven Pairs", "七對子", "七对子"),
      description: text(
        "Seven pairs. Four alike may be two of them.",
        "七個對子，四張相同可算兩對。",
        "七个对子，四张相同可算两对。",
      ),
      value: 30,
      basis: "common",
    },
    {
      id: "chicken",
      name: text("Chicken Hand", "雞和", "鸡和"),
      description: text("Nothing else scores.", "沒有其他和種。", "没有其他和种。"),
      value: 1,
      fallback: { atMost: 0, needsMinimum: true },
      basis: "common",
      example: won("234m 567p 789s 33z [999p]", "4m"),
    },
  ];
}

/** The variant `flowers` adds these. */
export function listFlowerRows(): Row[] {
  const rows = sharedRows();
  const flowers: Row[] = [
    {
      id: "flower",
      name: text("Flower", "花"),
      description: text("Each flower or season.", "每張花牌。", "每张花牌。"),
      value: 2,
      each: { tiles: "flower" },
      example: won("234m 567p 789s 33z [999p]", "4m", { bonus: "1f" }),
    },
    { ...rows["seat-flower"], value: 2 },
    { ...rows["flower-set"], name: text("Flower Set", "齊四花", "齐四花"), value: 10 },
  ];
  const basisNote = text(
    "That it never counts toward a minimum, and leaves no chicken, is picked.",
    "不計入起和分、有花不算雞和，是本專案所定。",
    "不计入起和分、有花不算鸡和，是本项目所定。",
  );
  return flowers.map((row) => ({ ...row, qualifies: "never", basis: "common", basisNote }));
}
