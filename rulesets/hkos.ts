import type { Ruleset } from "../src/format/ruleset.js";
import { builtIn, text } from "./shared/build.js";
import { feederRules } from "./shared/fourteen-tiles.js";
import {
  BANDED,
  type HongKongPattern,
  type HongKongVariant,
  hongKongTable,
  oldStyleRows,
  SHARED_PAYMENT,
} from "./shared/hong-kong.js";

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
  ...hongKongTable(),
  minimum: 3,
  patterns: oldStyleRows(),
  payments: {
    rate: BANDED,
    shares: SHARED_PAYMENT,
    liability: {
      ...feederRules(),
      "one-suit": { ...feederRules()["one-suit"], when: "full-flush" },
      kong: { fed: "last-meld", sets: { kind: "kong", added: false }, when: "kong-replacement" },
    },
    falseWin: { total: "limit", as: "self-draw" },
  },
}));
