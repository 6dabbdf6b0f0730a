import type { LiabilityRule } from "../src/types/payments.js";
import type { Ruleset } from "../src/types/ruleset.js";
import { builtIn, text } from "./shared/build.js";
import { concealedKongsAreShown, feederRules } from "./shared/fourteen-tiles.js";
import {
  BANDED,
  type HongKongPattern,
  type HongKongVariant,
  hongKongTable,
  oldStyleRows,
  SHARED_PAYMENT,
} from "./shared/hong-kong.js";

function setFeeders(claimedOnly: boolean): Record<string, LiabilityRule> {
  const rules = feederRules(claimedOnly);
  return {
    ...rules,
    "one-suit": {
      ...rules["one-suit"],
      description: text(
        "Whoever feeds the fourth set of a Full Flush.",
        "供出清一色第四組的人。",
        "供出清一色第四组的人。",
      ),
      when: "full-flush",
    },
  };
}

/** Hong Kong Old Style: 14 tiles, a minimum of 3 faan and a cap of 13. Its id is `hkos`. */
export const hkos: Ruleset<HongKongPattern, HongKongVariant> = /* @__PURE__ */ builtIn(() => ({
  format: 1,
  id: "hkos",
  name: text("Hong Kong Old Style", "香港舊章", "香港旧章"),
  description: text(
    "Hong Kong Old Style as tsumo publishes it.",
    "依 tsumo 公布的香港舊章規則。",
    "依 tsumo 公布的香港旧章规则。",
  ),
  ...hongKongTable(concealedKongsAreShown(setFeeders(false))),
  minimum: 3,
  patterns: oldStyleRows(),
  payments: {
    rate: BANDED,
    shares: SHARED_PAYMENT,
    liability: {
      ...setFeeders(true),
      kong: {
        description: text(
          "Whoever feeds the kong whose replacement wins.",
          "放槓而使人槓上開花的人。",
          "放杠而使人杠上开花的人。",
        ),
        fed: "last-meld",
        sets: { kind: "kong", added: false },
        when: "kong-replacement",
      },
    },
    falseWin: { total: "limit", as: "self-draw" },
    basisNote: "The payments are stated. The false win is common.",
  },
}));
