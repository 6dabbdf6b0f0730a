import type { Impossibility } from "../../src/types/ruleset.js";
import { text } from "./build.js";

export function noClaimedChow(): Record<string, Impossibility> {
  return {
    "claimed-chow": {
      when: { groups: { kind: "chow", claimed: true } },
      message: text("A chow cannot be claimed in this game.", "這種玩法不能吃牌。", "这种玩法不能吃牌。"),
      field: "melds",
    },
  };
}
