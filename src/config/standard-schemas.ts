import type { StandardSchemaV1 } from "@standard-schema/spec";
import { migrateGame } from "../game/ledger/migrate.js";
import type { Game } from "../types/game.js";
import type { Hand } from "../types/hand.js";
import type { HouseRules, Ruleset } from "../types/ruleset.js";
import { checkGame } from "./check-game.js";
import { cleanHand } from "./clean-hand.js";
import { finish } from "./define.js";
import type { Fault } from "./faults.js";
import { meansNullInPatch } from "./nulls.js";
import { judgeHand } from "./pattern-schema.js";
import { readPlainData } from "./plain-data.js";
import { faultsAgainst } from "./schema-parts.js";
import { makeHouseRulesSchema } from "./schemas.js";
import { checkRuleset } from "./whole-ruleset.js";

function standardSchema<Value>(validate: (value: unknown) => StandardSchemaV1.Result<Value>): StandardSchemaV1<Value> {
  return Object.freeze({ "~standard": Object.freeze({ version: 1, vendor: "mahjong-scoring", validate }) });
}

/**
 * Checks a hand's fields and notation, as `score` does before it consults a ruleset, and reports the first fault.
 * It gives a copy with seats and events as their types spell them, and no `null`.
 */
export const handSchema: StandardSchemaV1<Hand> = /* @__PURE__ */ standardSchema<Hand>((hand) => {
  const error = judgeHand(hand);
  if (!error) return { value: cleanHand(hand) };
  const steps = error.field === "hand" ? [] : (error.field?.match(/[^.[\]]+/g) ?? []);
  return {
    issues: [{ message: error.message, path: steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step)) }],
  };
});

/** Checks the form of house rules. Whether their patterns and variants exist is for {@link withHouseRules} to say. */
export const houseRulesSchema: StandardSchemaV1<HouseRules> = /* @__PURE__ */ standardSchema<HouseRules>(
  (houseRules) => {
    const { data, faults } = readPlainData(houseRules, meansNullInPatch);
    const issues: Fault[] = data ? [...faults, ...faultsAgainst(makeHouseRulesSchema([]), data)] : faults;
    return issues.length > 0 ? { issues } : { value: data as HouseRules };
  },
);

/** Checks a whole ruleset as {@link defineRuleset} does, and gives the same frozen copy. */
export const rulesetSchema: StandardSchemaV1<Ruleset> = /* @__PURE__ */ standardSchema<Ruleset>((json) => {
  const { ruleset, faults } = checkRuleset(json);
  return ruleset && faults.length === 0 ? { value: finish(ruleset) } : { issues: faults };
});

/**
 * Checks the form of a stored game, and gives a copy in the latest format, with no `null`. Who is seated, and all that takes a ruleset, is for
 * `ledger` to say.
 */
export const gameSchema: StandardSchemaV1<Game> = /* @__PURE__ */ standardSchema<Game>((json) => {
  const { game, faults } = checkGame(json);
  return game ? { value: migrateGame(game) } : { issues: faults };
});
