import type { Condition } from "../../src/types/condition.js";
import type { Pattern } from "../../src/types/pattern.js";
import { drawn, text, won } from "../shared/build.js";
import { fourteenTileRows } from "../shared/fourteen-tiles.js";
import { sharedRows } from "../shared/rows.js";
import type { RiichiPattern } from "./ids.js";
import { named } from "./names.js";

export function listYakuman(): Pattern<RiichiPattern>[] {
  const rows = { ...sharedRows(), ...fourteenTileRows() };
  const fourConcealed: Condition = { groups: { kind: "pung", concealed: true }, is: 4 };
  const onPair: Condition = { groups: { kind: "pair", winning: true } };
  const yakuman: Omit<Pattern<RiichiPattern>, "value">[] = [
    { ...rows["big-four-winds"], name: named("Big Four Winds", "大四喜", "daisuushii", "大四喜") },
    { ...rows["big-three-dragons"], name: named("Big Three Dragons", "大三元", "daisangen", "大三元") },
    { ...rows["four-kongs"], name: named("Four Kongs", "四槓子", "suukantsu", "四槓子", "四杠子") },
    { ...rows["small-four-winds"], name: named("Small Four Winds", "小四喜", "shousuushii", "小四喜") },
    {
      id: "four-concealed-pungs",
      name: named("Four Concealed Pungs", "四暗刻", "suuankou", "四暗刻"),
      description: text("Four pungs that no discard completed.", "四組暗刻。", "四组暗刻。"),
      when: fourConcealed,
      example: drawn("222m 444p 666888s 33z", "2m"),
    },
    {
      id: "four-concealed-pungs-pair-wait",
      name: named("Four Concealed Pungs, Pair Wait", "四暗刻単騎", "suuankou tanki", "四暗刻單騎", "四暗刻单骑"),
      description: text("Four concealed pungs, won on the pair.", "四組暗刻，單騎和牌。", "四组暗刻，单骑和牌。"),
      when: { all: [fourConcealed, onPair] },
      replaces: ["four-concealed-pungs"],
      example: won("222m 444p 666888s 33z", "3z"),
    },
    {
      ...rows["thirteen-orphans"],
      name: named("Thirteen Orphans", "国士無双", "kokushi musou", "國士無雙", "国士无双"),
    },
    {
      id: "pure-thirteen-orphans",
      name: named(
        "Thirteen Orphans, Thirteen Waits",
        "国士無双十三面",
        "kokushi musou juusanmen",
        "國士無雙十三面",
        "国士无双十三面",
      ),
      description: text(
        "Thirteen Orphans, won on the tile that is held twice.",
        "國士無雙，和成對的那張。",
        "国士无双，和成对的那张。",
      ),
      appliesTo: ["thirteen-orphans"],
      when: onPair,
      replaces: ["thirteen-orphans"],
      example: won("119m 19p 19s 1234567z", "1m"),
    },
    {
      ...rows["nine-gates"],
      name: named("Nine Gates", "九蓮宝燈", "chuuren poutou", "九蓮寶燈", "九莲宝灯"),
      example: won("11123455678999m", "2m"),
    },
    {
      id: "pure-nine-gates",
      name: named("Pure Nine Gates", "純正九蓮宝燈", "junsei chuuren poutou", "純正九蓮寶燈", "纯正九莲宝灯"),
      description: text("Nine Gates, won on the one more.", "九蓮寶燈，聽九面。", "九莲宝灯，听九面。"),
      when: {
        all: [
          "full-flush",
          { fact: "melds", is: 0 },
          { any: [..."mps"].map((suit) => ({ contains: `1112345678999${suit}`, beforeWin: true })) },
        ],
      },
      replaces: ["nine-gates"],
      example: won("11123455678999m", "5m"),
    },
    { ...rows["all-honours"], name: named("All Honours", "字一色", "tsuuiisou", "字一色") },
    { ...rows["all-terminals"], name: named("All Terminals", "清老頭", "chinroutou", "清老頭", "清老头") },
    {
      id: "pure-green",
      name: named("All Green", "緑一色", "ryuuiisou", "綠一色", "绿一色"),
      description: text(
        "Only 2, 3, 4, 6 and 8 of bamboo, with or without green dragons.",
        "只有二、三、四、六、八索，可有發財。",
        "只有二、三、四、六、八索，可有发财。",
      ),
      when: { only: "23468s 6z" },
      example: won("22334466688s [666z]", "8s"),
    },
    {
      ...rows.heavenly,
      name: named("Blessing of Heaven", "天和", "tenhou", "天和"),
      basisNote: text(
        "That the winning tile is the one given is picked.",
        "以所填的牌為和牌，是本專案所定。",
        "以所填的牌为和牌，是本项目所定。",
      ),
    },
    {
      id: "earthly",
      name: named("Blessing of Earth", "地和", "chiihou", "地和"),
      description: text("Another player wins on their first draw.", "閒家第一次摸牌即和。", "闲家第一次摸牌即和。"),
      when: { all: ["first-turn", "self-drawn", { not: "dealer-wins" }] },
      example: drawn("123456m 234p 678s 44z", "4m", { events: ["first-turn"] }),
    },
  ];
  return yakuman.map((row) => ({ ...row, value: 13, displaces: true, basis: "stated" }));
}
