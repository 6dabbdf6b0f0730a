import type { Ruleset } from "../../src/types/ruleset.js";
import { builtIn } from "../shared/build.js";
import type { RiichiPattern, RiichiVariant } from "./ids.js";
import { riichiRules } from "./rules.js";

/** Japanese Riichi as Tenhou plays it: 14 tiles with red fives, scored in han and fu. Its id is `riichi`. */
export const riichi: Ruleset<RiichiPattern, RiichiVariant> = /* @__PURE__ */ builtIn(riichiRules);
