// The shapes, the base, and what flowers, winds and dragons score.

import { text, won } from "../shared/build.js";
import { PLAIN, type seventeenTileRows } from "../shared/seventeen-tiles.js";
import { type ClubRow, STANDARD, WITH_FLOWER_WINS, WITH_NICO } from "./scope.js";

export function honourRows(rows: ReturnType<typeof seventeenTileRows>): ClubRow[] {
  return [
    { ...rows["nico-nico"], value: 40 },
    {
      id: "thirteen-orphans",
      name: text("Thirteen Orphans", "十三么", "十三幺"),
      description: text(
        "Each 1, 9 and honour, one of them twice, and any chow or pung, with no meld.",
        "十三種么九字牌各一，其中一種成對，再加一組暗的順子或刻子。",
        "十三种幺九字牌各一，其中一种成对，再加一组暗的顺子或刻子。",
      ),
      value: 90,
      shape: "thirteen-orphans",
      basis: "picked",
      example: won("119m 19p 14569s 1234567z", "9m"),
    },
    {
      id: "sixteen-orphans",
      name: text("Sixteen Orphans", "十六不搭"),
      description: text(
        "The seven honours and three tiles of each suit at least 3 apart, one of the sixteen twice.",
        "七種字牌，加每門三張相差至少三的牌，其中一張成對。",
        "七种字牌，加每门三张相差至少三的牌，其中一张成对。",
      ),
      value: 50,
      shape: "sixteen-orphans",
      basis: "picked",
      example: won("147m 258p 369s 11234567z", "4m"),
    },
    {
      id: "base",
      name: text("Base", "底"),
      description: text("Every win.", "每次和牌都計。", "每次和牌都计。"),
      value: 5,
      appliesTo: WITH_FLOWER_WINS,
      example: won(PLAIN, "4m"),
    },
    { ...rows.flower, name: text("Flower", "花"), value: 1, basis: "stated" },
    { ...rows["seat-flower"], value: 1, basis: "stated" },
    { ...rows["wind-pung"], name: text("Wind Pong", "風刻", "风刻"), value: 1, appliesTo: WITH_NICO, basis: "stated" },
    { ...rows["seat-wind"], value: 1, appliesTo: WITH_NICO },
    { ...rows["round-wind"], value: 1, appliesTo: WITH_NICO },
    {
      id: "small-three-winds",
      name: text("Little Three Winds", "小三風", "小三风"),
      description: text(
        "Exactly two wind pungs, and a wind pair.",
        "剛好兩組風刻，加一對風牌。",
        "刚好两组风刻，加一对风牌。",
      ),
      value: 15,
      appliesTo: STANDARD,
      when: { all: [{ groups: { kind: "pung", of: "wind" }, is: 2 }, { groups: { kind: "pair", of: "wind" } }] },
      replaces: ["wind-pung"],
      example: won("123m 456p 789s 33344411z", "1m"),
    },
    {
      id: "big-three-winds",
      name: text("Big Three Winds", "大三風", "大三风"),
      description: text("Exactly three wind pungs.", "剛好三組風刻。", "刚好三组风刻。"),
      value: 30,
      appliesTo: STANDARD,
      when: { groups: { kind: "pung", of: "wind" }, is: 3 },
      replaces: ["wind-pung"],
      example: won("123m 456p 99s 333444z [111z]", "1m"),
    },
    {
      ...rows["small-four-winds"],
      name: text("Little Four Winds", "小四喜"),
      value: 50,
      replaces: ["wind-pung", "big-three-winds"],
    },
    { ...rows["big-four-winds"], value: 60, appliesTo: STANDARD, replaces: ["wind-pung"] },
    { ...rows["dragon-pung"], name: text("Dragon Pong", "三元刻"), value: 2, appliesTo: WITH_NICO, basis: "stated" },
    { ...rows["small-three-dragons"], name: text("Little Dragons", "小三元"), value: 20, replaces: ["dragon-pung"] },
    {
      ...rows["big-three-dragons"],
      name: text("Big Dragons", "大三元"),
      value: 40,
      appliesTo: STANDARD,
      replaces: ["dragon-pung"],
    },
  ];
}
