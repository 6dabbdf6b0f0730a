import type { Pattern } from "../../src/types/pattern.js";
import type { Ruleset } from "../../src/types/ruleset.js";

/** The rules of American Mah Jongg, round these card lines. */
export function cardRuleset<Id extends string>(
  id: string,
  patterns: readonly Pattern<Id>[],
): Ruleset<Id, "three-players"> {
  const sections = new Set(patterns.map((pattern) => pattern.id.replace(/ ?#\d+$/, "")));
  const jokerlessExcept = [...sections].filter((section) => /\bsingles\s*(&|and)\s*pairs\b/i.test(section));
  return {
    format: 1,
    id,
    unit: "points",
    handSize: 14,
    card: { flowers: 8, jokers: 8 },
    patterns,
    payments: {
      rate: { base: 0, perPoint: 1 },
      shares: { discarder: 2, others: 1, selfDraw: 2 },
      jokerless: 2,
      ...(jokerlessExcept.length > 0 && { jokerlessExcept }),
      liability: {
        misnamed: {
          description: {
            en: "Whoever misnames the winning discard.",
            "zh-Hant": "叫錯所打之牌而放和的人。",
            "zh-Hans": "叫错所打之牌而放和的人。",
          },
          fed: "discard",
          when: "misnamed-discard",
        },
      },
    },
    play: { repeatAfterWin: false, repeatAfterDraw: false, deadHand: true },
    game: { lastRound: "none" },
    variants: [
      {
        id: "three-players",
        name: { en: "Three players", "zh-Hant": "三人", "zh-Hans": "三人" },
        description: {
          en: "Three play, and nobody sits north.",
          "zh-Hant": "三人同玩，沒有北家。",
          "zh-Hans": "三人同玩，没有北家。",
        },
        patch: { play: { players: 3 } },
      },
    ],
  };
}
