/**
 * House rules, whole rulesets and cards, each checked before use. Only this entry point loads zod.
 *
 * @module mahjong-scoring/config
 */

export { defineCard, defineRuleset, withHouseRules } from "./define.js";
export { handSchema, houseRulesSchema, rulesetSchema } from "./standard-schemas.js";
