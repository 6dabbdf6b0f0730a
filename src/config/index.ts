/**
 * House rules, whole rulesets and cards, each checked before use. Only this entry point loads zod.
 *
 * @module mahjong-scoring/config
 */

export type { Game } from "../types/game.js";
export type { Hand } from "../types/hand.js";
export type { HouseRules, Ruleset } from "../types/ruleset.js";
export { defineCard } from "./card/define-card.js";
export { defineRuleset, withHouseRules } from "./define.js";
export { gameSchema, handSchema, houseRulesSchema, rulesetSchema } from "./standard-schemas.js";
