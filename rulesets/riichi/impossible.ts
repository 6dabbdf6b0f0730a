import type { Impossibility } from "../../src/format/ruleset.js";
import { text } from "../shared/build.js";

export function impossibleSituations(): Record<string, Impossibility> {
  return {
    "open-riichi": {
      when: { all: ["declared-ready", { groups: { claimed: true } }] },
      message: text(
        "Riichi needs a closed hand. Leave out declared-ready, or write a concealed kong as (7777z).",
        "立直須門前清。請刪去 declared-ready，或把暗槓寫成 (7777z)。",
        "立直须门前清。请删去 declared-ready，或把暗杠写成 (7777z)。",
      ),
    },
    "one-shot-without-riichi": {
      when: { all: ["one-shot", { not: "declared-ready" }] },
      message: text(
        "A one-shot follows riichi. Add declared-ready, or leave out one-shot.",
        "一發須先立直。請加上 declared-ready，或刪去 one-shot。",
        "一发须先立直。请加上 declared-ready，或删去 one-shot。",
      ),
    },
    "one-shot-after-kong": {
      when: { all: ["one-shot", "kong-replacement"] },
      message: text(
        "A kong ends the chance of a one-shot. Leave out one-shot or kong-replacement.",
        "開槓後不算一發。請刪去 one-shot 或 kong-replacement。",
        "开杠后不算一发。请删去 one-shot 或 kong-replacement。",
      ),
    },
    "late-first-turn-one-shot": {
      when: { all: ["one-shot", "first-turn-ready", { any: ["last-tile", { fact: "melds" }] }] },
      message: text(
        "A one-shot after first-turn-ready comes before any meld, and long before the last tile. Leave out one of these.",
        "雙立直的一發不會有槓，也不會是最後一張牌。請刪去其中一項。",
        "双立直的一发不会有杠，也不会是最后一张牌。请删去其中一项。",
      ),
    },
    "last-tile-with-kong": {
      when: { all: ["last-tile", { any: ["kong-replacement", "robbing-kong"] }] },
      message: text(
        "A kong's replacement or a robbed tile is never the last tile. Leave out last-tile.",
        "嶺上牌和搶槓的牌不算最後一張。請刪去 last-tile。",
        "岭上牌和抢杠的牌不算最后一张。请删去 last-tile。",
      ),
    },
    "late-first-turn": {
      when: { all: ["first-turn", { any: [{ fact: "melds" }, { fact: "discards" }] }] },
      message: text(
        "A first-turn win comes before any meld or discard of the winner's, a concealed kong too. Leave out first-turn.",
        "第一巡和牌時，不會有副露、暗槓或打出的牌。請刪去 first-turn。",
        "第一巡和牌时，不会有副露、暗杠或打出的牌。请删去 first-turn。",
      ),
    },
    "ura-dora-without-riichi": {
      when: { all: [{ fact: "hidden-indicators" }, { not: "declared-ready" }] },
      message: text(
        "Only riichi earns ura-dora. Add declared-ready, or leave out hiddenIndicators.",
        "立直才有裏寶牌。請加上 declared-ready，或刪去 hiddenIndicators。",
        "立直才有里宝牌。请加上 declared-ready，或删去 hiddenIndicators。",
      ),
      field: "hiddenIndicators",
    },
  };
}
