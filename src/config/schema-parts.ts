// The building blocks of the schemas, each with a message that says what to give.

import * as v from "valibot";
import { MOST_CHARACTERS } from "../input/limits.js";
import { nearestName, quote, suggestion, UNPRINTABLE, unknownAmong, unknownName } from "../input/wording.js";
import type { Fault, Path } from "./faults.js";
import { type Data, isData } from "./plain-data.js";
import { atKey, issuesOf, nearestOption, refusal, type SchemaIssue, STRAY } from "./schema-issues.js";

export type AnySchema = v.GenericSchema;

/** A schema of exactly `T`. Only the compiler sees `exactly`, with which neither a wider nor a narrower one fits. */
export type Schema<T> = AnySchema & { readonly exactly: (value: T) => T };

/** A schema for each key of `T`. A key that may be left out needs `optional`, and no other may have it. */
export type Keys<T> = { readonly [Key in keyof T]-?: Schema<T[Key]> };

type Message = (issue: { input: unknown }) => string;

function typed<T>(schema: AnySchema): Schema<T> {
  return schema as Schema<T>;
}

/** Messages are given to each schema, because valibot's own are global and belong to the application. */
function expecting(what: string): Message {
  return ({ input }) => `This is ${input === undefined ? "missing" : quote(input)}. Give ${what}.`;
}

/** A schema of a value with no parts. `json` says the same in JSON Schema. */
function simple<T>(json: object, accepts: (value: unknown) => boolean, message: Message | string): Schema<T> {
  return typed({ ...v.custom(accepts, message), json } as AnySchema);
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function whole(least = 0, most: number = Number.MAX_SAFE_INTEGER, advice = ""): Schema<number> {
  const upper = most === Number.MAX_SAFE_INTEGER ? "to the limit of 2^53" : `to ${most}`;
  const message = expecting(`a whole number from ${least} ${upper}${advice}`);
  const isWhole = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= least;
  const schema = simple<number>({ type: "integer", minimum: least, maximum: most }, isWhole, message);
  return checked(schema, (input) => (input > most ? message({ input }) : undefined));
}

export function flag(): Schema<boolean> {
  return simple({ type: "boolean" }, (value) => typeof value === "boolean", expecting("true or false"));
}

export function words(): Schema<string> {
  const message = expecting("text of at most 2,000 characters");
  const schema = simple<string>({ type: "string", maxLength: MOST_CHARACTERS }, isText, message);
  return checked(schema, (input) => (input.length > MOST_CHARACTERS ? message({ input }) : undefined));
}

export function matching(form: RegExp, message: string): Schema<string> {
  const schema = simple<string>({ type: "string", pattern: form.source }, isText, message);
  return checked(schema, (text) => (form.test(text) ? undefined : message));
}

/** Adds a check of a value as a whole, which runs once its parts are sound. `judge` accepts by returning nothing. */
export function checked<T>(schema: Schema<T>, judge: (value: T) => string | undefined): Schema<T> {
  const check = v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.issues ? undefined : judge(dataset.value as T);
    if (message !== undefined) addIssue({ message });
  });
  return typed(v.pipe(schema, check));
}

export function identifier(): Schema<string> {
  return checked(words(), (id) =>
    id.trim() === "" || id.search(UNPRINTABLE) >= 0
      ? `This is ${quote(id)}. Give a name that can be printed.`
      : undefined,
  );
}

export type NameKind = "pattern" | "condition" | "shape" | "variant";

/** The names that one ruleset or patch declares. */
export type Declared = Readonly<Record<NameKind, ReadonlySet<string>>>;

/** What references may name. With no entry, any name will do. */
export type Names = readonly Declared[];

/** Searching 2,000 names for each of 2,000 faults would take minutes, so only the first few get a suggestion. */
export const MOST_SUGGESTIONS = 10;

/** The name of something in the ruleset, or one of the `given` ones. `names` is consulted anew for each value. */
export function reference(kind: NameKind, names: Names, given: readonly string[] = []): Schema<string> {
  let faults = 0;
  return checked(words(), (name) => {
    if (names.length === 0 || given.includes(name) || names.some((each) => each[kind].has(name))) return undefined;
    if (++faults > MOST_SUGGESTIONS) return unknownName(kind, name, undefined);
    return unknownAmong(kind, name, [...given, ...names.flatMap((each) => [...each[kind]])]);
  });
}

export function oneOf<const Choice extends string | number | boolean>(
  choices: readonly Choice[],
): Schema<NoInfer<Choice>> {
  const message = expecting(choices.length === 1 ? JSON.stringify(choices[0]) : `one of ${choices.join(", ")}`);
  const nearest = (input: unknown): string =>
    typeof input === "string" && choices.length > 1 ? suggestion(nearestName(input, choices.map(String))) : "";
  const json = { type: typeof choices[0], ...(choices.length > 1 ? { enum: choices } : { const: choices[0] }) };
  return simple(
    json,
    (value) => choices.includes(value as Choice),
    (issue) => message(issue) + nearest(issue.input),
  );
}

export function keyOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Schema<NoInfer<Key>> {
  return oneOf(Object.keys(table) as Key[]);
}

export function list<T>(item: Schema<T>, least = 0, most?: number): Schema<readonly T[]> {
  const message = expecting(
    most === undefined ? (least > 0 ? "a list that is not empty" : "a list") : `a list of ${least} to ${most} entries`,
  );
  // valibot's own checks of length say nothing while an entry is of the wrong type.
  const length = v.rawCheck<unknown[]>(({ dataset: { value }, addIssue }) => {
    if (Array.isArray(value) && (value.length < least || value.length > (most ?? Infinity))) addIssue({ message });
  });
  const json = { minItems: least || undefined, maxItems: most };
  return typed(v.pipe({ ...v.array(item, message), json }, length));
}

/** A schema whose parts `walk` goes through. `form` has the keys of the valibot schema that it stands for. */
function walked<T>(form: object, walk: (value: unknown) => SchemaIssue[]): Schema<T> {
  const check = v.rawCheck(({ dataset }) => {
    const issues = walk(dataset.value);
    if (issues.length > 0) Object.assign(dataset, { issues });
  });
  return typed(v.pipe({ ...v.custom(() => true), ...form }, check));
}

/** An object whose keys `walk` goes through. valibot's own take a list too, and pass over some keys. */
function keyed<T>(form: object, what: string, walk: (data: Data) => SchemaIssue[]): Schema<T> {
  return walked(form, (data) => (isData(data) ? walk(data) : refusal(expecting(what), data)));
}

// The converter refuses a key that is not valibot's own string, unless `json` is there.
export function record<T>(key: AnySchema, value: Schema<T>): Schema<Readonly<Record<string, T>>> {
  return keyed({ type: "record", key, value, json: {} }, "an object", (data) =>
    Object.keys(data).flatMap((name) => {
      const ofKey = issuesOf(key, name);
      return atKey(name, ofKey.length > 0 ? ofKey : issuesOf(value, data[name]));
    }),
  );
}

/** Any object, for a part that something other than a schema looks into. */
export function opaque<T extends object>(): Schema<T> {
  return keyed({ json: { type: "object" } }, "an object", () => []);
}

/** valibot's own union runs its options' issues together, and those of the nearest alone say where the fault is. */
function union<T>(options: readonly AnySchema[], refuse: (input: unknown, first: SchemaIssue) => string): Schema<T> {
  return walked({ type: "union", options }, (input) => {
    const failures: SchemaIssue[][] = [];
    for (const option of options) {
      const issues = issuesOf(option, input);
      if (issues.length === 0) return issues;
      failures.push(issues);
    }
    return nearestOption(failures) ?? refusal(refuse(input, failures[0][0]), input);
  });
}

/** `what` lists every option. */
export function either<Options extends unknown[]>(
  what: string,
  ...options: { [Place in keyof Options]: Schema<Options[Place]> }
): Schema<NoInfer<Options[number]>> {
  return union(options, (input) => expecting(what)({ input }));
}

/** One schema for each member of a union, by its `kind`. */
export type SchemasByKind<T extends { kind: string }> = {
  readonly [Kind in T["kind"]]: Schema<Extract<T, { kind: Kind }>>;
};

export function oneKind<T extends { kind: string }>(kinds: SchemasByKind<T>): Schema<T> {
  const what = `an object whose kind is one of ${Object.keys(kinds).join(", ")}`;
  return union(Object.values<AnySchema>(kinds), (input) => expecting(what)({ input }));
}

export function lazy<T>(get: () => Schema<T>): Schema<T> {
  return typed(v.lazy(get));
}

export function optional<T>(schema: Schema<T>): Schema<NoInfer<T> | undefined> {
  return walked({ type: "optional", wrapped: schema }, (value) => (value === undefined ? [] : issuesOf(schema, value)));
}

export function isOptional(schema: AnySchema): boolean {
  return schema.type === "optional";
}

/** The schema, or `null`, whose `effect` a refusal names beside the other forms. */
export function orNull<T>(schema: Schema<T>, effect: string): Schema<NoInfer<T> | null> {
  return union(
    [schema, simple({ type: "null" }, (value) => value === null, "")],
    (_, { message }) => `${message} Or give null to ${effect}.`,
  );
}

/** The same keys, each with its schema changed. The caller answers for the type. */
export function mapKeys<T>(keys: object, change: (schema: Schema<unknown>) => AnySchema): Keys<T> {
  return Object.fromEntries(Object.entries(keys).map(([key, schema]) => [key, change(schema)])) as Keys<T>;
}

export function allOptional<T>(keys: Keys<T>): Keys<Partial<T>> {
  return mapKeys(keys, (schema) => (isOptional(schema) ? schema : optional(schema)));
}

/** An object with no other keys. */
export function object<T>(keys: NoInfer<Keys<T>>): Schema<T> {
  const entries: Record<string, AnySchema> = keys;
  const known = Object.keys(keys);
  const refuseKey = (key: string, place: number): SchemaIssue[] => {
    const message = place < MOST_SUGGESTIONS ? unknownAmong("key", key, known) : unknownName("key", key, undefined);
    return atKey(key, refusal(message, STRAY));
  };
  return keyed({ type: "strict_object", entries }, `an object with keys from ${known.join(", ")}`, (data) => [
    ...known.flatMap((key) =>
      key in data || !isOptional(entries[key]) ? atKey(key, issuesOf(entries[key], data[key])) : [],
    ),
    ...Object.keys(data)
      .filter((key) => !known.includes(key))
      .flatMap(refuseKey),
  ]);
}

const MOST_FAULTS = 100_000;

export function faultsAgainst(schema: AnySchema, data: object): Fault[] {
  const issues = issuesOf(schema, data);
  if (issues.length > MOST_FAULTS) {
    const message = "There are too many faults to list, here or beside it.";
    return Object.keys(data).map((key) => ({ path: [key], message }));
  }
  return issues.map(({ path = [], message }) => ({ path: path.map(({ key }) => key) as Path, message }));
}
