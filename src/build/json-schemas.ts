// The JSON Schemas that editors use. Only the build imports this.
// A key's description is its comment in src/types, so that an editor says the same of JSON as of TypeScript.

import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import ts from "typescript";
import { makeEntrySchemas, makeGameSchema } from "../config/game-schema.js";
import { type AnySchema, either, type Schema } from "../config/schema-parts.js";
import { makeHouseRulesSchema, makePatchSchema, makeRulesetSchema } from "../config/schemas.js";
import { MOST_NAME_CHARACTERS } from "../input/limits.js";
import type { Entry } from "../types/game.js";

/** For keys that have no comment of their own, such as those of a union's members. */
const DESCRIPTIONS: Readonly<Record<string, string>> = {
  $schema: "Where an editor finds this schema. The library passes over it.",
  en: "English.",
  east: "The number in the east round.",
  south: "The number in the south round.",
  west: "The number in the west round.",
  north: "The number in the north round.",
  all: "Holds if every one of these conditions does.",
  any: "Holds if one of these conditions does. Its hits are those of them all.",
  not: "Holds if this condition does not.",
  groups: "In a test, one hit for each group that passes this filter. In a shape, its groups with suit letters.",
  combo: "Groups that pass this filter, with numbers and suits as steps and suits say.",
  steps: "How far each group's number lies above the first one's, from 0.",
  suits: "A letter a, b or c for each step. The same letter is the same suit, and another is another.",
  distinct: "Identical groups are different choices, and make a hit each.",
  linked: "Groups that pass this filter, linked as by says.",
  by: "How the groups are linked: as a run of numbers, as copies, or as one number in different suits.",
  size: "How many groups are linked.",
  spread: "One hit for each tile whose four copies lie in exactly this many groups.",
  tiles: "One hit for each tile of these kinds, bonus tiles included.",
  only: "Holds if the hand has no tile of another kind, bonus tiles and jokers apart.",
  contains: "Holds if the hand has all of these tiles.",
  beforeWin: "The winning tile is left out.",
  marked: "One hit for each red five, or for each tile that an indicator or a hidden indicator points to.",
  chowWait: "Holds if the winning tile completes a chow in this way.",
  shapes: "Holds if the reading is in one of these shapes.",
  fact: "A number that describes the hand, to compare with is.",
  round: "Holds in these rounds.",
  is: "How many hits the test must have: an exact number, or min and max. At least one unless given.",
  min: "The least number that will do.",
  max: "The greatest number that will do.",
  table: "Amounts by total. Each key starts a band, and a total below the first pays the first.",
  base: "What a total of 0 pays.",
  perPoint: "What each point adds.",
  start: "What a total of up to doublesAfter pays.",
  doublesAfter: "Each point past this total doubles the amount.",
  amount: "What a false winner pays each other player.",
  total: "A false winner pays each other player what a win of this total would have cost them.",
  as: "Whether that win is priced as a self-draw, or as it was declared.",
  kind: "Which kind of shape it is.",
  name: "Its name for people.",
  pungs: "How many pungs stand beside the pairs.",
  fourAlike: "Four of one tile count as two pairs.",
  singles: "The different single tiles, one of which the hand has twice.",
  sets: "How many sets stand beside the singles.",
  melds: "Its pungs or sets may be melds.",
  pair: "False if no single is held twice.",
  add: "New patterns.",
  robbed: "The winning flower may come from another seat.",
};

/** Walks a schema beside its type, and gives each key its description. */
function describe(root: JsonSchema, rootType: ts.Type, checker: ts.TypeChecker): void {
  const seen = new Set<JsonSchema>();
  const visit = (given: unknown, types: readonly ts.Type[]): void => {
    if (typeof given !== "object" || seen.has(given as JsonSchema)) return;
    const schema = given as JsonSchema;
    seen.add(schema);
    const members = types.flatMap((type) => (type.isUnion() ? type.types : [type]));
    const objects = members.filter(({ flags }) => flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));
    const entries = objects.flatMap((type) => type.getNumberIndexType() ?? type.getStringIndexType() ?? []);
    const target = schema.$ref && (root.definitions as Record<string, JsonSchema>)[schema.$ref.replace(/.*\//, "")];
    for (const option of [target, ...(schema.anyOf ?? []), ...(schema.allOf ?? [])]) visit(option, types);
    for (const entry of [schema.items, schema.additionalProperties]) visit(entry, entries);
    for (const [key, inner] of Object.entries(schema.properties ?? {})) {
      const symbols = objects.flatMap((type) => type.getProperty(key) ?? []);
      const comments = symbols.map((symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker)));
      const description = comments.find(Boolean)?.replace(/\s+/g, " ") ?? DESCRIPTIONS[key];
      visit(inner, symbols.map(checker.getTypeOfSymbol));
      // Draft 7 passes over whatever stands beside a $ref.
      const { $ref, ...rest } = inner as JsonSchema;
      Object.assign(schema.properties ?? {}, { [key]: { description, ...rest, ...($ref && { allOf: [{ $ref }] }) } });
    }
  };
  visit(root, [rootType]);
}

function anyEntry(): Schema<Entry> {
  return either("an entry", ...(Object.values(makeEntrySchemas()) as Schema<Entry>[]));
}

/** What a game's own checks say in code: how long a name is, that names differ, and that `$schema` is passed over. */
function withGameRules(game: JsonSchema): JsonSchema {
  const marked = JSON.stringify(game, (key, value) => {
    // Only names have a pattern.
    if (value?.pattern) return { ...value, minLength: 1, maxLength: MOST_NAME_CHARACTERS };
    return key === "players" ? { ...value, uniqueItems: true } : value;
  });
  const schema: JsonSchema = JSON.parse(marked);
  const $schema: JsonSchema = { description: DESCRIPTIONS.$schema, type: "string" };
  return { ...schema, properties: { $schema, ...schema.properties } };
}

function toDraft7(schema: AnySchema): JsonSchema {
  const { $defs, ...json } = toJsonSchema(schema, {
    ignoreActions: ["raw_check"],
    overrideRef: ({ referenceId }) => `#/definitions/${referenceId}`,
    overrideSchema: ({ valibotSchema, jsonSchema }) =>
      "json" in valibotSchema ? { ...jsonSchema, ...(valibotSchema.json as JsonSchema) } : undefined,
  });
  const isNeeded = (key: string, value: unknown): boolean => key !== "required" || String(value) !== "";
  return JSON.parse(
    JSON.stringify({ ...json, definitions: $defs }, (key, value) => (isNeeded(key, value) ? value : undefined)),
  );
}

/** The types as a user names them. In their declarations the ids are type parameters, whose keys cannot be listed. */
const USES =
  'import type { HouseRules, Ruleset } from "./ruleset.js"; type A = Ruleset; type B = HouseRules; type C = import("./game.js").Game;';

/** Each schema by the name of its file. Run it from the project's root. */
export function makeJsonSchemas(): Record<string, JsonSchema> {
  const options: ts.CompilerOptions = { strict: true, lib: ["lib.es5.d.ts"], types: [] };
  const uses = ts.createSourceFile("src/types/uses.ts", USES, ts.ScriptTarget.Latest);
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getSourceFile = (name, version) => (name === uses.fileName ? uses : getSourceFile(name, version));
  const checker = ts.createProgram([uses.fileName], options, host).getTypeChecker();
  const [ruleset, houseRules, game] = uses.statements.filter(ts.isTypeAliasDeclaration);
  const convert = (schema: AnySchema, { type }: ts.TypeAliasDeclaration): JsonSchema => {
    const json = toDraft7(schema);
    describe(json, checker.getTypeFromTypeNode(type), checker);
    return json;
  };
  return {
    ruleset: convert(makeRulesetSchema([], makePatchSchema([])), ruleset),
    "house-rules": convert(makeHouseRulesSchema([]), houseRules),
    game: withGameRules(convert(makeGameSchema(anyEntry()), game)),
  };
}
