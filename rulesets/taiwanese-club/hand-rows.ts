// What the hand scores as a whole.

import type { Condition } from "../../src/types/condition.js";
import type { Text } from "../../src/types/text.js";
import { drawn, offIsStated, text, won } from "../shared/build.js";
import { CLOSED, type seventeenTileRows } from "../shared/seventeen-tiles.js";
import { type ClubRow, STANDARD, WITH_NICO } from "./scope.js";

function jewel(id: ClubRow["id"], name: Text, description: Text, dragon: string, suit: "m" | "p" | "s"): ClubRow {
  return {
    id,
    name,
    description,
    value: 20,
    appliesTo: WITH_NICO,
    when: { all: [{ groups: { kind: "pung", of: `${dragon}z` } }, { only: [`${dragon}z`, `123456789${suit}`] }] },
    example: won(`12345699${suit} [678${suit}] [222${suit}] [${dragon.repeat(3)}z]`, `4${suit}`),
  };
}

export function handRows(rows: ReturnType<typeof seventeenTileRows>): ClubRow[] {
  const noClaimedChowOrPung: Condition = { groups: { claimed: true, size: 3 }, is: 0 };
  const fiveChows: Condition = { groups: { kind: "chow" }, is: 5 };
  const replacedByHonours = ["all-pungs", "mixed-outside-hand", "two-pair-wait", "false-single-wait"];
  const plainChows = "234m 345678p 45699s [678m]";
  return [
    {
      id: "all-simples",
      name: text("No Terminals", "斷么", "断幺"),
      description: text("No 1, 9 or honour.", "沒有一、九或字牌。", "没有一、九或字牌。"),
      value: 5,
      appliesTo: WITH_NICO,
      when: { only: "simple" },
      example: won("234m 345678p 45688s [678m]", "4s"),
    },
    {
      id: "concealed",
      name: text("Concealed Hand", "門清", "门清"),
      description: text(
        "No claimed chow or pung, won on a discard; any kong is allowed.",
        "沒有吃或碰，和別人打出的牌；可以有任何槓。",
        "没有吃或碰，和别人打出的牌；可以有任何杠。",
      ),
      value: 5,
      appliesTo: STANDARD,
      when: { all: [noClaimedChowOrPung, { not: "self-drawn" }] },
      example: won(CLOSED, "4m"),
    },
    {
      id: "concealed-self-draw",
      name: text("Concealed Self-Draw", "門清自摸", "门清自摸"),
      description: text(
        "No claimed chow or pung, self-drawn; it adds to Self-Draw.",
        "沒有吃或碰並且自摸；自摸另計。",
        "没有吃或碰并且自摸；自摸另计。",
      ),
      value: 10,
      appliesTo: STANDARD,
      when: { all: [noClaimedChowOrPung, "self-drawn"] },
      example: drawn(CLOSED, "4m"),
    },
    { ...rows["fully-exposed"], value: 15, appliesTo: STANDARD },
    { ...rows["fully-exposed-self-draw"], value: 10, appliesTo: STANDARD },
    { ...rows["half-flush"], name: text("Semi Pure", "混一色"), value: 30, appliesTo: WITH_NICO },
    { ...rows["full-flush"], name: text("Pure Suit", "清一色"), value: 90, appliesTo: WITH_NICO, basis: "stated" },
    {
      id: "two-suits",
      name: text("Two Suits", "缺一門", "缺一门"),
      description: text("Exactly two suits and no honour.", "剛好兩門數牌，沒有字牌。", "刚好两门数牌，没有字牌。"),
      value: 5,
      appliesTo: WITH_NICO,
      when: { all: [{ only: "suited" }, { fact: "suits", is: 2 }] },
      example: won("23499m 345678p [456m] [678m]", "2m"),
    },
    {
      id: "five-families",
      name: text("All Five Suits", "五門齊", "五门齐"),
      description: text(
        "The three suits, a wind and a dragon.",
        "萬、筒、索、風牌、三元牌俱全。",
        "万、筒、索、风牌、三元牌俱全。",
      ),
      value: 10,
      appliesTo: WITH_NICO,
      when: { all: [{ fact: "suits", is: 3 }, { tiles: "wind" }, { tiles: "dragon" }] },
      example: won("234m 345678p 678s 44555z", "2m"),
    },
    {
      ...rows["all-pungs"],
      name: text("All Pong", "對對胡", "对对胡"),
      value: 25,
      replaces: ["two-pair-wait", "false-single-wait"],
    },
    {
      id: "all-chows",
      name: text("All Sheung", "平胡"),
      description: text("Five chows, with a flower or an honour.", "五組順子，有花或字牌。", "五组顺子，有花或字牌。"),
      value: 5,
      appliesTo: STANDARD,
      when: { all: [fiveChows, { tiles: ["flower", "honour"] }] },
      example: drawn("234678m 345678p 45699s", "4s", { bonus: "1f" }),
    },
    {
      id: "plain-all-chows",
      name: text("Plain All Sheung", "大平胡"),
      description: text("Five chows, with no flower and no honour.", "五組順子，無字無花。", "五组顺子，无字无花。"),
      value: 15,
      appliesTo: STANDARD,
      when: { all: [fiveChows, { tiles: ["flower", "honour"], is: 0 }] },
      replaces: ["no-flowers", "no-honours", "no-flowers-or-honours"],
      example: won(plainChows, "4s"),
    },
    {
      id: "mixed-outside-hand",
      name: text("Terminals and Honours", "混帶么", "混带幺"),
      description: text(
        "Every set and the pair holds a 1, 9 or honour, and there is an honour.",
        "每組牌和眼都帶一、九或字牌，並且有字牌。",
        "每组牌和眼都带一、九或字牌，并且有字牌。",
      ),
      value: 20,
      appliesTo: STANDARD,
      when: { all: [{ groups: { of: ["terminal", "honour"] }, is: 6 }, { tiles: "honour" }] },
      basisNote: text("That the pair must too is picked.", "眼也要帶么是本專案所定。", "眼也要带幺是本项目所定。"),
      example: won("123m 789p 44z [111s] [999m] [555z]", "4z"),
    },
    {
      id: "pure-outside-hand",
      name: text("Terminals Only", "清帶么", "清带幺"),
      description: text("Every set and the pair holds a 1 or 9.", "每組牌和眼都帶一或九。", "每组牌和眼都带一或九。"),
      value: 40,
      appliesTo: STANDARD,
      when: { groups: { of: "terminal" }, is: 6 },
      example: won("123m 11789p [111s] [999m] [789s]", "1p"),
    },
    {
      ...rows["all-honours"],
      name: text("Honours Hand", "字一色"),
      value: 90,
      appliesTo: WITH_NICO,
      replaces: replacedByHonours,
      basis: "stated",
    },
    {
      ...rows["all-honours"],
      id: "old-all-honours",
      name: text("Old Honours Hand", "舊字一色", "旧字一色"),
      description: text("Only winds and dragons, by an older count.", "字一色的舊計法。", "字一色的旧计法。"),
      value: 140,
      appliesTo: WITH_NICO,
      replaces: ["all-honours", ...replacedByHonours],
      off: true,
      basisNote: offIsStated(),
    },
    jewel(
      "jade",
      text("Jade", "翡翠"),
      text(
        "A pung of green dragons, and otherwise only bamboo.",
        "發財的刻子，其餘全是索子。",
        "发财的刻子，其余全是索子。",
      ),
      "6",
      "s",
    ),
    jewel(
      "ruby",
      text("Ruby", "紅寶石", "红宝石"),
      text(
        "A pung of red dragons, and otherwise only characters.",
        "紅中的刻子，其餘全是萬子。",
        "红中的刻子，其余全是万子。",
      ),
      "7",
      "m",
    ),
    jewel(
      "diamond",
      text("Diamond", "鑽石", "钻石"),
      text(
        "A pung of white dragons, and otherwise only dots.",
        "白板的刻子，其餘全是筒子。",
        "白板的刻子，其余全是筒子。",
      ),
      "5",
      "p",
    ),
    jewel(
      "sapphire",
      text("Sapphire", "藍寶石", "蓝宝石"),
      text(
        "A pung of white dragons, and otherwise only characters.",
        "白板的刻子，其餘全是萬子。",
        "白板的刻子，其余全是万子。",
      ),
      "5",
      "m",
    ),
    {
      id: "good-pair",
      name: text("Good Eyes", "將眼", "将眼"),
      description: text("The pair is 2s, 5s or 8s of a suit.", "眼是二、五或八。"),
      value: 2,
      appliesTo: STANDARD,
      when: { groups: { kind: "pair", of: "258m 258p 258s" } },
      example: won("234m 345678p 45688s [789m]", "4s"),
    },
    {
      id: "nico-one-quad",
      name: text("Nico Nico with One Quad", "嚦咕一組四張", "呖咕一组四张"),
      description: text(
        "In Nico Nico, exactly one tile is held four times.",
        "嚦咕嚦咕中剛好一種牌有四張。",
        "呖咕呖咕中刚好一种牌有四张。",
      ),
      value: 10,
      appliesTo: ["nico-nico"],
      when: { spread: 2, is: 1 },
      example: won("1111m 2299p 3377s 11555z", "9p"),
    },
    {
      id: "nico-two-quads",
      name: text("Nico Nico with Two Quads", "嚦咕兩組四張", "呖咕两组四张"),
      description: text(
        "In Nico Nico, two or more tiles are held four times.",
        "嚦咕嚦咕中兩種或以上的牌有四張。",
        "呖咕呖咕中两种或以上的牌有四张。",
      ),
      value: 25,
      appliesTo: ["nico-nico"],
      when: { spread: 2, is: { min: 2 } },
      example: won("1111m 9999p 3377s 11555z", "3s"),
    },
  ];
}

/** The rows that sister tables have. */
export function minorRows(rows: ReturnType<typeof seventeenTileRows>): ClubRow[] {
  const oneSuit = "12345699m [678m] [222m] [888m]";
  const minor: ClubRow[] = [
    { ...rows["no-flowers"], value: 1 },
    {
      id: "no-honours",
      name: text("No Honours", "無字", "无字"),
      description: text("No wind or dragon.", "沒有字牌。", "没有字牌。"),
      value: 1,
      appliesTo: WITH_NICO,
      when: { tiles: "honour", is: 0 },
      example: won(oneSuit, "4m", { bonus: "1f" }),
    },
    {
      id: "no-flowers-or-honours",
      name: text("No Flowers or Honours", "無字花", "无字花"),
      description: text("No flower, wind or dragon.", "沒有字牌，也沒有花牌。", "没有字牌，也没有花牌。"),
      value: 5,
      appliesTo: WITH_NICO,
      when: { tiles: ["flower", "honour"], is: 0 },
      replaces: ["no-flowers", "no-honours"],
      example: won(oneSuit, "4m"),
    },
    {
      id: "open-kong",
      name: text("Open Gong", "明槓", "明杠"),
      description: text("Each claimed kong.", "每組明槓。", "每组明杠。"),
      value: 1,
      appliesTo: STANDARD,
      each: { groups: { kind: "kong", claimed: true } },
      example: won("123456m 11z [789m] [222m] [3333z]", "4m"),
    },
    {
      id: "concealed-kong",
      name: text("Concealed Gong", "暗槓", "暗杠"),
      description: text("Each concealed kong.", "每組暗槓。", "每组暗杠。"),
      value: 2,
      appliesTo: STANDARD,
      each: { groups: { kind: "kong", claimed: false } },
      example: won("123456m 11z [789m] [222m] (3333z)", "4m"),
    },
  ];
  return minor.map((row) => ({ ...row, off: true, basis: "picked" }));
}
