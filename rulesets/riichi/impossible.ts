import type { Impossibility } from "../../src/types/ruleset.js";
import { sentence } from "./names.js";

export function impossibleSituations(): Record<string, Impossibility> {
  return {
    "open-riichi": {
      when: { all: ["declared-ready", { groups: { claimed: true } }] },
      message: sentence(
        "Riichi needs a closed hand, and this one has a claimed meld. A concealed kong is allowed.",
        "立直須門前清，不能有吃、碰或明槓，暗槓則可以。",
        "立直须门前清，不能有吃、碰或明杠，暗杠则可以。",
        "立直は門前に限りますが、この手は鳴いています。暗槓はかまいません。",
      ),
    },
    "one-shot-without-riichi": {
      when: { all: ["one-shot", { not: "declared-ready" }] },
      message: sentence(
        "A one-shot follows riichi, and riichi was not declared.",
        "一發須先立直，但這手牌沒有立直。",
        "一发须先立直，但这手牌没有立直。",
        "一発には立直が必要ですが、立直していません。",
      ),
    },
    "one-shot-after-kong": {
      when: { all: ["one-shot", "kong-replacement"] },
      message: sentence(
        "A kong ends the chance of a one-shot, so a win on its replacement tile is none.",
        "開槓後不算一發，嶺上開花不可能同時是一發。",
        "开杠后不算一发，岭上开花不可能同时是一发。",
        "槓をすると一発は消えるので、嶺上開花と一発は複合しません。",
      ),
    },
    "late-first-turn-one-shot": {
      when: { all: ["one-shot", "first-turn-ready", { any: ["last-tile", { fact: "melds" }] }] },
      message: sentence(
        "A one-shot after double riichi comes before any meld, and long before the last tile.",
        "雙立直的一發不會有槓，也不會是最後一張牌。",
        "双立直的一发不会有杠，也不会是最后一张牌。",
        "ダブル立直の一発は、槓の後や最後の牌では起こりえません。",
      ),
    },
    "last-tile-with-kong": {
      when: { all: ["last-tile", { any: ["kong-replacement", "robbing-kong"] }] },
      message: sentence(
        "A kong's replacement or a robbed tile is never the last tile.",
        "嶺上牌和搶槓的牌不算最後一張。",
        "岭上牌和抢杠的牌不算最后一张。",
        "嶺上牌や槍槓の牌は、最後の牌にはなりません。",
      ),
    },
    "late-first-turn": {
      when: { all: ["first-turn", { any: [{ fact: "melds" }, { fact: "discards" }] }] },
      message: sentence(
        "A win on the first turn comes before any meld or discard of the winner's, a concealed kong too.",
        "第一巡和牌時，不會有副露、暗槓或打出的牌。",
        "第一巡和牌时，不会有副露、暗杠或打出的牌。",
        "一巡目の和了では、副露も暗槓も自分の捨て牌もありえません。",
      ),
    },
    "ura-dora-without-riichi": {
      when: { all: [{ fact: "hidden-indicators" }, { not: "declared-ready" }] },
      message: sentence(
        "Only riichi earns ura-dora. Declare riichi, or take the hidden indicators out.",
        "立直才有裏寶牌。請註明立直，或拿走裏指示牌。",
        "立直才有里宝牌。请注明立直，或拿走里指示牌。",
        "裏ドラは立直したときだけ数えます。立直を指定するか、裏ドラ表示牌を外してください。",
      ),
      field: "hiddenIndicators",
    },
  };
}
