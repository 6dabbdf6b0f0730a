// What the sets of a standard hand score by how they relate to each other.

import type { Condition, GroupFilter } from "../../src/types/condition.js";
import { drawn, offIsStated, text, won } from "../shared/build.js";
import { type ClubRow, STANDARD } from "./scope.js";

const CHOW: GroupFilter = { kind: "chow" };
const CONCEALED_CHOW: GroupFilter = { kind: "chow", concealed: true };
const PUNG: GroupFilter = { kind: "pung" };

function straightRows(): ClubRow[] {
  const steps = [0, 3, 6];
  return [
    {
      id: "mixed-straight",
      name: text("Mixed Dragon", "明雜龍", "明杂龙"),
      description: text(
        "Chows 123, 456 and 789, one in each suit.",
        "123、456、789 三組順子，每門一組。",
        "123、456、789 三组顺子，每门一组。",
      ),
      value: 5,
      when: { combo: CHOW, steps, suits: "abc" },
      example: won("123m 456p 555666z 22s [789s]", "1m"),
    },
    {
      id: "concealed-mixed-straight",
      name: text("Concealed Mixed Dragon", "暗雜龍", "暗杂龙"),
      description: text("A Mixed Dragon of three concealed chows.", "三組順子都是暗的雜龍。", "三组顺子都是暗的杂龙。"),
      value: 10,
      when: { combo: CONCEALED_CHOW, steps, suits: "abc" },
      replaces: ["mixed-straight"],
      example: won("123m 456p 22789s 555666z", "2s"),
    },
    {
      id: "pure-straight",
      name: text("Pure Dragon", "明清龍", "明清龙"),
      description: text(
        "Chows 123, 456 and 789 of one suit.",
        "同一門的 123、456、789 三組順子。",
        "同一门的 123、456、789 三组顺子。",
      ),
      value: 10,
      when: { combo: CHOW, steps, suits: "aaa" },
      basis: "picked",
      example: won("123456m 555666z 22s [789m]", "1m"),
    },
    {
      id: "concealed-pure-straight",
      name: text("Concealed Pure Dragon", "暗清龍", "暗清龙"),
      description: text("A Pure Dragon of three concealed chows.", "三組順子都是暗的清龍。", "三组顺子都是暗的清龙。"),
      value: 20,
      when: { combo: CONCEALED_CHOW, steps, suits: "aaa" },
      replaces: ["pure-straight"],
      example: won("123456789m 555666z 22s", "2s"),
    },
  ];
}

function neighbourRows(): ClubRow[] {
  const run = (size: number): Condition => ({ linked: PUNG, by: "run", size });
  const five = won("55566699m [222m] [333m] [444m]", "9m");
  return [
    {
      id: "two-consecutive-pungs",
      name: text("Two Neighbours", "二連刻", "二连刻"),
      description: text(
        "Each unbroken run of exactly two pungs in a suit.",
        "每處同門剛好兩組相連的刻子。",
        "每处同门刚好两组相连的刻子。",
      ),
      value: 5,
      each: run(2),
      example: won("567789m 11z [222m] [333m] [555z]", "1z"),
    },
    {
      id: "three-consecutive-pungs",
      name: text("Three Neighbours", "大三姊妹"),
      description: text(
        "A run of exactly three pungs in a suit.",
        "同門剛好三組相連的刻子。",
        "同门刚好三组相连的刻子。",
      ),
      value: 15,
      when: run(3),
      example: won("567p 789s 11z [222m] [333m] [444m]", "1z"),
    },
    {
      id: "four-consecutive-pungs",
      name: text("Four Neighbours", "四連刻", "四连刻"),
      description: text(
        "A run of exactly four pungs in a suit.",
        "同門剛好四組相連的刻子。",
        "同门刚好四组相连的刻子。",
      ),
      value: 30,
      when: run(4),
      example: won("555m 789s 11z [222m] [333m] [444m]", "1z"),
    },
    {
      id: "five-consecutive-pungs",
      name: text("Five Neighbours", "五連刻", "五连刻"),
      description: text("A run of five pungs in a suit.", "同門五組相連的刻子。", "同门五组相连的刻子。"),
      value: 60,
      when: run(5),
      basis: "stated",
      example: five,
    },
    {
      id: "neighbours-hand",
      name: text("Neighbours Hand", "全連刻", "全连刻"),
      description: text("A run of five pungs, by an older count.", "五連刻的舊計法。", "五连刻的旧计法。"),
      value: 80,
      when: run(5),
      replaces: ["five-consecutive-pungs"],
      off: true,
      basisNote: offIsStated(),
      example: five,
    },
  ];
}

function brotherAndSisterRows(): ClubRow[] {
  const copies = (size: number): Condition => ({ linked: CHOW, by: "copies", size });
  return [
    {
      id: "two-identical-chows",
      name: text("Two Brothers", "一般高"),
      description: text("Each chow held exactly twice.", "每對完全相同的順子。", "每对完全相同的顺子。"),
      value: 5,
      each: copies(2),
      example: won("223344678m 11z [999m] [555z]", "1z"),
    },
    {
      id: "three-identical-chows",
      name: text("Three Brothers", "三般高"),
      description: text("One chow held exactly three times.", "剛好三組完全相同的順子。", "刚好三组完全相同的顺子。"),
      value: 15,
      when: copies(3),
      example: won("223344m 678p 11z [234m] [555z]", "1z"),
    },
    {
      id: "four-identical-chows",
      name: text("Four Brothers", "四般高"),
      description: text("One chow held four times.", "四組完全相同的順子。", "四组完全相同的顺子。"),
      value: 30,
      when: copies(4),
      example: won("223344m 678p 11z [234m] [234m]", "1z"),
    },
    {
      id: "two-suit-chows",
      name: text("Two Sister Sheungs", "二相逢"),
      description: text(
        "Each starting number that has chows in exactly two suits.",
        "每處剛好兩門數字相同的順子。",
        "每处刚好两门数字相同的顺子。",
      ),
      value: 3,
      each: { linked: CHOW, by: "suits", size: 2 },
      basis: "picked",
      example: drawn("234m 234p 67888s 555666z", "2m"),
    },
    {
      id: "three-suit-chows",
      name: text("Three Sister Sheungs", "三相逢"),
      description: text("The same chow in all three suits.", "三門數字相同的順子。", "三门数字相同的顺子。"),
      value: 10,
      when: { linked: CHOW, by: "suits", size: 3 },
      example: won("234m 234p 23488s 555666z", "2m"),
    },
    {
      id: "two-suit-pungs",
      name: text("Two Sister Pongs", "二兄弟"),
      description: text(
        "Each number that has pungs in exactly two suits.",
        "每處剛好兩門數字相同的刻子。",
        "每处刚好两门数字相同的刻子。",
      ),
      value: 3,
      each: { linked: PUNG, by: "suits", size: 2 },
      basis: "picked",
      example: drawn("222m 222p 345678s 44555z", "3s"),
    },
    {
      id: "three-suit-pungs",
      name: text("Three Sister Pongs", "大三兄弟"),
      description: text("Pungs of one number in all three suits.", "三門數字相同的刻子。", "三门数字相同的刻子。"),
      value: 10,
      when: { linked: PUNG, by: "suits", size: 3 },
      example: won("222m 222p 222678s 44555z", "6s"),
    },
  ];
}

function concealedPungRows(): ClubRow[] {
  const exactly = (is: number): Condition => ({
    any: [{ groups: { kind: "pung", size: 3, concealed: true } }, { groups: { kind: "kong" } }],
    is,
  });
  return [
    {
      id: "two-concealed-pungs",
      name: text("Two Concealed Pongs", "二暗刻"),
      description: text(
        "Exactly two concealed pungs, any kong counting as one.",
        "剛好兩組暗刻，明槓暗槓都算。",
        "刚好两组暗刻，明杠暗杠都算。",
      ),
      value: 5,
      when: exactly(2),
      example: drawn("222m 777p 345678s 44z 678m", "3s"),
    },
    {
      id: "three-concealed-pungs",
      name: text("Three Concealed Pongs", "三暗刻"),
      description: text(
        "Exactly three concealed pungs, any kong counting as one.",
        "剛好三組暗刻，明槓暗槓都算。",
        "刚好三组暗刻，明杠暗杠都算。",
      ),
      value: 10,
      when: exactly(3),
      basis: "picked",
      example: won("222m 777p 345678s 44z [9999m]", "3s"),
    },
    {
      id: "four-concealed-pungs",
      name: text("Four Concealed Pongs", "四暗刻"),
      description: text(
        "Exactly four concealed pungs, any kong counting as one.",
        "剛好四組暗刻，明槓暗槓都算。",
        "刚好四组暗刻，明杠暗杠都算。",
      ),
      value: 15,
      when: exactly(4),
      basis: "picked",
      example: won("222999m 777p 345888s 44z", "3s"),
    },
    {
      id: "five-concealed-pungs",
      name: text("Five Concealed Pongs", "五暗刻"),
      description: text(
        "Five concealed pungs, any kong counting as one.",
        "五組暗刻，明槓暗槓都算。",
        "五组暗刻，明杠暗杠都算。",
      ),
      value: 80,
      when: exactly(5),
      example: won("222999m 777p 333888s 44z", "4z"),
    },
  ];
}

function terminalRows(): ClubRow[] {
  return [
    {
      id: "terminal-pungs",
      name: text("Terminal Pongs", "老少碰"),
      description: text(
        "Exactly one suit has pungs of both 1 and 9.",
        "剛好一門有一和九的刻子。",
        "刚好一门有一和九的刻子。",
      ),
      value: 3,
      when: { combo: PUNG, steps: [0, 8], suits: "aa", is: 1 },
      example: won("345678m 44z [111m] [999m] [555z]", "4z"),
    },
    {
      id: "double-terminal-pungs",
      name: text("Double Terminal Pongs", "雙老少碰", "双老少碰"),
      description: text("Two suits have pungs of both 1 and 9.", "兩門都有一和九的刻子。", "两门都有一和九的刻子。"),
      value: 15,
      when: { combo: PUNG, steps: [0, 8], suits: "aa", is: 2 },
      example: won("111999p 345s 44z [111m] [999m]", "4z"),
    },
    {
      id: "terminal-chows",
      name: text("Terminal Sheungs", "老少上"),
      description: text(
        "Exactly one suit has chows of both 123 and 789.",
        "剛好一門有 123 和 789 的順子。",
        "刚好一门有 123 和 789 的顺子。",
      ),
      value: 3,
      when: { combo: CHOW, steps: [0, 6], suits: "aa", is: 1 },
      example: won("555m 44z [123m] [789m] [345m] [555z]", "4z"),
    },
    {
      id: "double-terminal-chows",
      name: text("Double Terminal Sheungs", "雙老少上", "双老少上"),
      description: text(
        "Two suits have chows of both 123 and 789.",
        "兩門都有 123 和 789 的順子。",
        "两门都有 123 和 789 的顺子。",
      ),
      value: 15,
      when: { combo: CHOW, steps: [0, 6], suits: "aa", is: 2 },
      example: won("123789p 345s 44z [123m] [789m]", "4z"),
    },
    {
      id: "pure-double-terminal-chows",
      name: text("Pure Double Terminal Sheungs", "清雙老少上", "清双老少上"),
      description: text(
        "123 twice and 789 twice in one suit.",
        "同一門有兩組 123 和兩組 789。",
        "同一门有两组 123 和两组 789。",
      ),
      value: 20,
      when: { combo: CHOW, steps: [0, 0, 6, 6], suits: "aaaa" },
      replaces: ["terminal-chows"],
      example: won("123789m 345s 44z [123m] [789m]", "4z"),
    },
  ];
}

function stepUpRows(): ClubRow[] {
  const five = [0, 1, 2, 3, 4];
  const replaces = ["mixed-step-up", "pure-step-up"];
  const chowInEachSuit = ["characters", "dots", "bamboo"].map((of): Condition => ({ groups: { kind: "chow", of } }));
  return [
    {
      id: "mixed-step-up",
      name: text("Step-Up", "混步步高"),
      description: text(
        "Three chows that each start one higher, one in each suit.",
        "三門各一組順子，依次遞增一。",
        "三门各一组顺子，依次递增一。",
      ),
      value: 5,
      when: { combo: CHOW, steps: [0, 1, 2], suits: "abc" },
      example: won("123m 234p 34588s 555666z", "1m"),
    },
    {
      id: "pure-step-up",
      name: text("Pure Step-Up", "清步步高"),
      description: text(
        "Three chows of one suit that each start one higher.",
        "同一門三組順子，依次遞增一。",
        "同一门三组顺子，依次递增一。",
      ),
      value: 10,
      when: { combo: CHOW, steps: [0, 1, 2], suits: "aaa" },
      basis: "picked",
      basisNote: text("Another transcription gives 5.", "也有計 5 台的。", "也有计 5 台的。"),
      example: won("345m 88s 555666z [123m] [234m]", "3m"),
    },
    {
      id: "all-step-up",
      name: text("All Step-Up", "全步步高"),
      description: text(
        "Five chows that each start one higher, with all three suits among them.",
        "五組順子依次遞增一，三門俱全。",
        "五组顺子依次递增一，三门俱全。",
      ),
      value: 20,
      when: { all: [{ combo: CHOW, steps: five }, ...chowInEachSuit] },
      replaces,
      example: won("123456m 234567p 345s 44z", "4z"),
    },
    {
      id: "pure-all-step-up",
      name: text("Pure All Step-Up", "清全步步高"),
      description: text(
        "Five chows of one suit that each start one higher.",
        "同一門五組順子，依次遞增一。",
        "同一门五组顺子，依次递增一。",
      ),
      value: 90,
      when: { combo: CHOW, steps: five, suits: "aaaaa" },
      replaces,
      basis: "picked",
      basisNote: text("Another transcription gives 20.", "也有計 20 台的。", "也有计 20 台的。"),
      example: won("123567m 44z [234m] [345m] [456m]", "4z"),
    },
  ];
}

function spreadRows(): ClubRow[] {
  return [
    {
      id: "four-in-two",
      name: text("Four in 2 Ways", "四歸一", "四归一"),
      description: text(
        "Each tile whose four copies lie in exactly two groups.",
        "每種四張分在剛好兩組的牌。",
        "每种四张分在刚好两组的牌。",
      ),
      value: 5,
      each: { spread: 2 },
      example: won("234678m 44z [222m] [999m] [555z]", "4z"),
    },
    {
      id: "four-in-three",
      name: text("Four in 3 Ways", "四歸二", "四归二"),
      description: text(
        "Each tile whose four copies lie in exactly three groups, the pair being a group.",
        "每種四張分在剛好三組的牌，眼也算一組。",
        "每种四张分在刚好三组的牌，眼也算一组。",
      ),
      value: 10,
      each: { spread: 3 },
      example: won("22678m [123m] [234m] [999m] [555z]", "6m"),
    },
    {
      id: "four-in-four",
      name: text("Four in 4 Ways", "四歸四", "四归四"),
      description: text(
        "Each tile whose four copies lie in four groups.",
        "每種四張分在四組的牌。",
        "每种四张分在四组的牌。",
      ),
      value: 20,
      each: { spread: 4 },
      example: won("345m 678p 44z [123m] [123m] [234m]", "4z"),
    },
  ];
}

export function setRows(): ClubRow[] {
  const sections = [
    straightRows,
    neighbourRows,
    brotherAndSisterRows,
    concealedPungRows,
    terminalRows,
    stepUpRows,
    spreadRows,
  ];
  return sections.flatMap((section) => section()).map((row) => ({ ...row, appliesTo: STANDARD }));
}
