import type { Impossibility } from "../../src/types/ruleset.js";

export function noClaimedChow(): Record<string, Impossibility> {
  return {
    "claimed-chow": {
      when: { groups: { kind: "chow", claimed: true } },
      message: {
        en: "A chow cannot be claimed in this game.",
        "zh-Hant": "這種玩法不能吃牌。",
        "zh-Hans": "这种玩法不能吃牌。",
        ja: "このルールではチーができません。",
      },
      field: "melds",
    },
  };
}
