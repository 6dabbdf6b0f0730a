// The JSON Schemas that editors use: zod's own output, with each key described by its comment in src/types, so that an
// editor says the same of JSON as of TypeScript.

import ts from "typescript";
import * as z from "zod/mini";
import { makeEntrySchemas, makeGameSchema } from "../../src/config/game-schema.js";
import { type AnySchema, either, type Schema } from "../../src/config/schema-parts.js";
import { makeHouseRulesSchema, makePatchSchema, makeRulesetSchema } from "../../src/config/schemas.js";
import { MOST_NAME_CHARACTERS } from "../../src/input/limits.js";
import type { Entry } from "../../src/types/game.js";

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Any file may have this key, and no type does. */
const $schema: JsonSchema = {
  description: "Where an editor finds this schema. The library passes over it.",
  type: "string",
};

/** The types as a user writes them. In their declarations the ids are type parameters, whose keys cannot be listed. */
function readTypes(names: readonly string[]): { checker: ts.TypeChecker; types: ts.Type[] } {
  const options: ts.CompilerOptions = { strict: true, lib: ["lib.es5.d.ts"], types: [] };
  const source = names.map((name, place) => `type Type${place} = ${name};`).join("\n");
  const uses = ts.createSourceFile("src/types/uses.ts", source, ts.ScriptTarget.Latest);
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getSourceFile = (name, version) => (name === uses.fileName ? uses : getSourceFile(name, version));
  const checker = ts.createProgram([uses.fileName], options, host).getTypeChecker();
  const types = uses.statements.filter(ts.isTypeAliasDeclaration).map(({ type }) => checker.getTypeFromTypeNode(type));
  return { checker, types };
}

/** False for a member of a union whose `kind` or `type` is not the one that the schema asks for. */
function isMemberFor({ properties = {} }: JsonSchema, member: ts.Type, checker: ts.TypeChecker): boolean {
  return member.getProperties().every((key) => {
    const wanted = (properties[key.name] as JsonSchema | undefined)?.const;
    const type = checker.getTypeOfSymbol(key);
    return wanted === undefined || !type.isStringLiteral() || type.value === wanted;
  });
}

function commentOn(key: string, owner: ts.Type, checker: ts.TypeChecker): string {
  return ts.displayPartsToString(owner.getProperty(key)?.getDocumentationComment(checker)).replace(/\s+/g, " ");
}

/** Walks a schema beside its type, and gives each key its description. Throws if a key has no comment. */
function describe(root: JsonSchema, rootType: ts.Type, checker: ts.TypeChecker): void {
  const seen = new Set<unknown>();
  const uncommented: string[] = [];
  const visit = (given: unknown, types: readonly ts.Type[], path: string): void => {
    if (typeof given !== "object" || seen.has(given)) return;
    seen.add(given);
    const schema = given as JsonSchema;
    const target = schema.$ref && (root.definitions as Record<string, JsonSchema>)[schema.$ref.replace(/.*\//, "")];
    for (const option of [target, ...(schema.anyOf ?? []), ...(schema.allOf ?? [])]) visit(option, types, path);
    const owners = types
      .flatMap((type) => (type.isUnion() ? type.types : [type]))
      .filter((type) => type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))
      .filter((type) => isMemberFor(schema, type, checker));
    const entries = owners.flatMap((type) => type.getNumberIndexType() ?? type.getStringIndexType() ?? []);
    for (const entry of [schema.items, schema.additionalProperties]) visit(entry, entries, `${path}[]`);
    const { properties = {} } = schema;
    for (const [key, inner] of Object.entries(properties)) {
      const description = owners.map((owner) => commentOn(key, owner, checker)).find(Boolean);
      if (!description) uncommented.push(`${path}.${key}`);
      visit(
        inner,
        owners.flatMap((type) => type.getProperty(key) ?? []).map(checker.getTypeOfSymbol),
        `${path}.${key}`,
      );
      // Draft 7 passes over whatever stands beside a $ref.
      const { $ref, ...rest } = inner as JsonSchema;
      properties[key] = { description, ...rest, ...($ref && { allOf: [{ $ref }] }) };
    }
  };
  visit(root, [rootType], rootType.symbol.name);
  if (uncommented.length > 0) throw new Error(`Give these keys a comment in src/types:\n${uncommented.join("\n")}`);
}

/** Each schema is given with its type, written as a file in src/types would import it. Run it from the project's root. */
export function toJsonSchemas(...schemas: [AnySchema, string][]): JsonSchema[] {
  const { checker, types } = readTypes(schemas.map(([, type]) => type));
  return schemas.map(([schema], place) => {
    const json = z.toJSONSchema(schema, { target: "draft-7" });
    delete json.properties?.$schema;
    describe(json, types[place], checker);
    return { ...json, properties: { $schema, ...json.properties } };
  });
}

/** What a game's own checks say in code: how long a name is, and that names differ. */
function withGameRules(game: JsonSchema): JsonSchema {
  const marked = JSON.stringify(game, (key, value) => {
    // Only names have a pattern.
    if (value?.pattern) return { ...value, minLength: 1, maxLength: MOST_NAME_CHARACTERS };
    return key === "players" ? { ...value, uniqueItems: true } : value;
  });
  return JSON.parse(marked);
}

/** Each schema by the name of its file. */
export function makeJsonSchemas(): Record<string, JsonSchema> {
  const anyEntry = either("an entry", ...(Object.values(makeEntrySchemas()) as Schema<Entry>[]));
  const [ruleset, houseRules, game] = toJsonSchemas(
    [makeRulesetSchema([], makePatchSchema([])), 'import("./ruleset.js").Ruleset'],
    [makeHouseRulesSchema([]), 'import("./ruleset.js").HouseRules'],
    [makeGameSchema(anyEntry), 'import("./game.js").Game'],
  );
  return { ruleset, "house-rules": houseRules, game: withGameRules(game) };
}
