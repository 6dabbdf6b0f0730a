import type { GroupFilter } from "../../src/types/condition.js";
import type { Pattern } from "../../src/types/pattern.js";
import type { FuTable } from "../../src/types/ruleset.js";
import { drawn, text, won } from "../shared/build.js";
import type { RiichiPattern } from "./ids.js";
import { named } from "./names.js";

type Row = Pattern<RiichiPattern>;

/** A yaku and two chows, to which an example adds a set and a pair. */
const REST = "123456789m";

/** The eight rows of pungs and kongs. A set doubles for being of end tiles, and again for being concealed. */
function listSetRows(): Row[] {
  const sets = [
    { id: "pung", name: "Pung", size: 3, fu: 2, ja: "刻", romaji: "kou", simplified: "刻" },
    { id: "kong", name: "Kong", size: 4, fu: 8, ja: "槓", romaji: "kan", simplified: "杠" },
  ] as const;
  const states = [
    { id: "open", name: "Open", concealed: false, times: 1, ja: "明", romaji: "min" },
    { id: "concealed", name: "Concealed", concealed: true, times: 2, ja: "暗", romaji: "an" },
  ] as const;
  const ranks = [
    {
      id: "simple",
      name: "Simple",
      of: "simple",
      times: 1,
      ja: "中張牌",
      romaji: "chunchanpai",
      chinese: ["中張", "中张"],
      words: "2 to 8",
      number: "2",
    },
    {
      id: "end",
      name: "End",
      of: ["terminal", "honour"],
      times: 2,
      ja: "幺九牌",
      romaji: "yaochuuhai",
      chinese: ["么九", "幺九"],
      words: "1s, 9s or honours",
      number: "9",
    },
  ] as const;
  return sets.flatMap((set) =>
    states.flatMap((state) =>
      ranks.map((rank): Row => {
        const traditional = rank.chinese[0] + state.ja + set.ja;
        const simplified = rank.chinese[1] + state.ja + set.simplified;
        const tiles = `${rank.number.repeat(set.size)}p`;
        const written = state.concealed ? (set.id === "kong" ? `(${tiles})` : tiles) : `[${tiles}]`;
        const groups: GroupFilter = { kind: set.id, of: rank.of, concealed: state.concealed };
        return {
          id: `${state.id}-${rank.id}-${set.id}`,
          name: named(
            `${state.name} ${rank.name} ${set.name}`,
            `${rank.ja}の${state.ja}${set.ja}`,
            `${rank.romaji} no ${state.romaji}${set.romaji}`,
            traditional,
            simplified,
          ),
          description: text(
            `Each ${state.id} ${set.id} of ${rank.words}.`,
            `每組${traditional}。`,
            `每组${simplified}。`,
          ),
          value: set.fu * state.times * rank.times,
          each: { groups: set.id === "pung" ? { ...groups, size: 3 } : groups },
          example: won(`${REST} 33z ${written}`, "4m"),
        };
      }),
    ),
  );
}

function listStandardRows(): Row[] {
  const chows = `${REST} 234p`;
  return [
    {
      id: "base-fu",
      name: named("Base Fu", "副底", "fuutei", "底符"),
      description: text("Every hand of sets and a pair.", "一般和牌都有。"),
      value: 20,
      example: won(`${chows} 33z`, "4m"),
    },
    {
      id: "closed-discard-fu",
      name: named("Closed Discard Fu", "門前加符", "menzen kafu", "門前榮和", "门前荣和"),
      description: text("Won on a discard.", "和別人打出的牌。", "和别人打出的牌。"),
      value: 10,
      open: false,
      when: { not: "self-drawn" },
      example: won(`${chows} 33z`, "4m"),
    },
    {
      id: "self-draw-fu",
      name: named("Self Draw Fu", "ツモ符", "tsumo fu", "自摸"),
      description: text("Self-drawn, unless the hand is Pinfu.", "自摸，平和除外。"),
      value: 2,
      when: { all: ["self-drawn", { not: { all: ["pinfu-tiles", "closed"] } }] },
      example: drawn(`${REST} 999p 33z`, "4m"),
    },
    ...listSetRows(),
    {
      id: "dragon-pair",
      name: named("Dragon Pair", "三元牌の雀頭", "sangenpai no jantou", "三元牌雀頭", "三元牌雀头"),
      description: text("The pair is of dragons.", "雀頭是三元牌。", "雀头是三元牌。"),
      value: 2,
      when: { groups: { kind: "pair", of: "dragon" } },
      example: won(`${chows} 55z`, "4m"),
    },
    {
      id: "seat-wind-pair",
      name: named("Seat Wind Pair", "自風の雀頭", "jikaze no jantou", "自風雀頭", "自风雀头"),
      description: text("The pair is of the winner's own wind.", "雀頭是自風。", "雀头是自风。"),
      value: 2,
      when: { groups: { kind: "pair", of: "seat-wind" } },
      example: won(`${chows} 22z`, "4m"),
    },
    {
      id: "round-wind-pair",
      name: named("Round Wind Pair", "場風の雀頭", "bakaze no jantou", "場風雀頭", "场风雀头"),
      description: text("The pair is of the round's wind.", "雀頭是場風。", "雀头是场风。"),
      value: 2,
      when: { groups: { kind: "pair", of: "round-wind" } },
      example: won(`${chows} 11z`, "4m", { round: "east" }),
    },
    {
      id: "edge-wait",
      name: named("Edge Wait", "辺張待ち", "penchan machi", "邊張", "边张"),
      description: text("Won on the 3 of 123 or the 7 of 789.", "和 123 的 3 或 789 的 7。"),
      value: 2,
      when: { chowWait: "edge" },
      example: won(`${chows} 33z`, "3m"),
    },
    {
      id: "middle-wait",
      name: named("Middle Wait", "嵌張待ち", "kanchan machi", "嵌張", "嵌张"),
      description: text("Won on the middle of a chow.", "和順子中間的一張。", "和顺子中间的一张。"),
      value: 2,
      when: { chowWait: "middle" },
      example: won(`${chows} 33z`, "5m"),
    },
    {
      id: "pair-wait",
      name: named("Pair Wait", "単騎待ち", "tanki machi", "單騎", "单骑"),
      description: text("Won on the pair.", "和雀頭。", "和雀头。"),
      value: 2,
      when: { groups: { kind: "pair", winning: true } },
      example: won(`${chows} 33z`, "3z"),
    },
    {
      id: "open-pinfu",
      name: named("Open Pinfu", "喰い平和", "kui pinfu", "副露平和"),
      description: text("An open hand with no fu but the base.", "有副露，而且只有底符。"),
      value: 2,
      when: { all: [{ groups: { claimed: true } }, { not: "self-drawn" }, "pinfu-tiles"] },
      example: won(`${REST} 33z [234p]`, "4m"),
    },
  ];
}

export function fuTable(): FuTable {
  const sevenPairs: Row = {
    id: "seven-pairs-fu",
    name: named("Seven Pairs Fu", "七対子", "chiitoitsu", "七對子", "七对子"),
    description: text("Seven pairs, which has no other fu.", "七對子，不計其他符。", "七对子，不计其他符。"),
    value: 25,
    appliesTo: ["seven-pairs"],
    example: won("2277m 3399p 55s 1166z", "7m"),
  };
  const rows = [sevenPairs, ...listStandardRows().map((row): Row => ({ ...row, appliesTo: ["standard"] }))];
  return { patterns: rows.map((row) => ({ ...row, basis: "stated" })), roundUpTo: 10, unrounded: [25] };
}
