// The building blocks of the schemas, each with a message that says what to give.

import * as z from "zod/mini";
import { MOST_CHARACTERS } from "../input/limits.js";
import { nearestName, quote, suggestion, UNPRINTABLE, unknownAmong, unknownName } from "../input/wording.js";
import type { Fault } from "./faults.js";
import { toFaults } from "./schema-issues.js";

export type AnySchema = z.ZodMiniType;

/** A schema of exactly `T`. Only the compiler sees `exactly`, with which neither a wider nor a narrower one fits. */
export type Schema<T> = AnySchema & { readonly exactly: (value: T) => T };

/** A schema for each key of `T`. A key that may be left out needs `optional`, and no other may have it. */
export type Keys<T> = { readonly [Key in keyof T]-?: Schema<T[Key]> };

type ErrorParams = { error: (issue: { input?: unknown }) => string };

function typed<T>(schema: AnySchema): Schema<T> {
  return schema as Schema<T>;
}

/** Messages are given to each schema, because zod's locale is global and belongs to the application. */
function expecting(what: string): ErrorParams {
  return { error: ({ input }) => `This is ${input === undefined ? "missing" : quote(input)}. Give ${what}.` };
}

export function whole(least = 0, most: number = Number.MAX_SAFE_INTEGER, advice = ""): Schema<number> {
  const upper = most === Number.MAX_SAFE_INTEGER ? "to the limit of 2^53" : `to ${most}`;
  const params = { ...expecting(`a whole number from ${least} ${upper}${advice}`), abort: true };
  return typed(z.int(params).check(z.minimum(least, params), z.maximum(most, params)));
}

export function flag(): Schema<boolean> {
  return typed(z.boolean(expecting("true or false")));
}

export function words(): Schema<string> {
  const params = expecting("text of at most 2,000 characters");
  // z.maxLength counts code points, and the engine's limit is on `length`.
  const isShort = z.refine<string>((text) => text.length <= MOST_CHARACTERS, params);
  return typed(z.string(params).check(isShort, z.meta({ maxLength: MOST_CHARACTERS })));
}

export function matching(form: RegExp, message: string): Schema<string> {
  return typed(z.string(message).check(z.regex(form, message)));
}

/** Adds a check of a value as a whole, which runs once its parts are sound. `judge` accepts by returning nothing. */
export function checked<T>(schema: Schema<T>, judge: (value: T) => string | undefined): Schema<T> {
  return schema.check(({ value, issues }) => {
    const message = issues.length > 0 ? undefined : judge(value as T);
    if (message !== undefined) issues.push({ code: "custom", input: value, message });
  });
}

export function identifier(): Schema<string> {
  return checked(words(), (id) =>
    id.trim() === "" || id.search(UNPRINTABLE) >= 0
      ? `This is ${quote(id)}. Give a name that can be printed.`
      : undefined,
  );
}

type NameKind = "pattern" | "condition" | "shape" | "variant";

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
  const { error } = expecting(choices.length === 1 ? JSON.stringify(choices[0]) : `one of ${choices.join(", ")}`);
  const nearest = (input: unknown): string =>
    typeof input === "string" && choices.length > 1 ? suggestion(nearestName(input, choices.map(String))) : "";
  return typed(z.literal([...choices], { error: (issue) => error(issue) + nearest(issue.input) }));
}

/** One of the choices, or a list of them. */
export function someOf<const Choice extends string>(
  choices: readonly Choice[],
): Schema<NoInfer<Choice | readonly Choice[]>> {
  const { error } = expecting(`one of ${choices.join(", ")}, or a list of them`);
  const nearest = (input: unknown): string =>
    typeof input === "string" ? suggestion(nearestName(input, choices)) : "";
  return typed(
    z.union([oneOf(choices), list(oneOf(choices), 1)], { error: (issue) => error(issue) + nearest(issue.input) }),
  );
}

export function keyOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Schema<NoInfer<Key>> {
  return oneOf(Object.keys(table) as Key[]);
}

export function list<T>(item: Schema<T>, least = 0, most?: number): Schema<readonly T[]> {
  const params = expecting(
    most === undefined ? (least > 0 ? "a list that is not empty" : "a list") : `a list of ${least} to ${most} entries`,
  );
  // z.minLength and z.maxLength would measure a text too, and hide the faults inside a list that is too long.
  const hasLength = z.refine<unknown[]>(({ length }) => length >= least && length <= (most ?? Infinity), {
    ...params,
    when: ({ value }) => Array.isArray(value),
  });
  return typed(z.array(item, params).check(hasLength, z.meta({ minItems: least || undefined, maxItems: most })));
}

export function record<T>(key: Schema<string>, value: Schema<T>): Schema<Readonly<Record<string, T>>> {
  return typed(z.record(key as AnySchema as z.ZodMiniString, value, expecting("an object")));
}

/** Any object, for a part that something other than a schema looks into. */
export function opaque<T extends object>(): Schema<T> {
  return typed(z.looseObject({}, expecting("an object")));
}

/** `what` lists every option. */
export function either<Options extends unknown[]>(
  what: string,
  ...options: { [Place in keyof Options]: Schema<Options[Place]> }
): Schema<NoInfer<Options[number]>> {
  return typed(z.union(options, expecting(what)));
}

/** One schema for each member of a union, by its `kind`. */
type SchemasByKind<T extends { kind: string }> = {
  readonly [Kind in T["kind"]]: Schema<Extract<T, { kind: Kind }>>;
};

export function oneKind<T extends { kind: string }>(kinds: SchemasByKind<T>): Schema<T> {
  const what = `an object whose kind is one of ${Object.keys(kinds).join(", ")}`;
  return typed(z.union(Object.values<AnySchema>(kinds), expecting(what)));
}

export function lazy<T>(get: () => Schema<T>): Schema<T> {
  return typed(z.lazy(get));
}

export function optional<T>(schema: Schema<T>): Schema<NoInfer<T> | undefined> {
  return typed(z.optional(schema));
}

export function isOptional(schema: AnySchema): boolean {
  return schema.def.type === "optional";
}

/** The schema, or `null`, whose `effect` a refusal names beside the other forms. */
export function orNull<T>(schema: Schema<T>, effect: string): Schema<NoInfer<T> | null> {
  const error = ({ errors }: z.core.$ZodRawIssue<z.core.$ZodIssueInvalidUnion>): string =>
    `${toFaults(errors[0])[0].message} Or give null to ${effect}.`;
  return typed(z.union([schema, z.null()], { error }));
}

/** The same keys, each with its schema changed. The caller answers for the type. */
export function mapKeys<T>(keys: object, change: (schema: Schema<unknown>) => AnySchema): Keys<T> {
  return Object.fromEntries(Object.entries(keys).map(([key, schema]) => [key, change(schema)])) as Keys<T>;
}

export function allOptional<T>(keys: Keys<T>): Keys<Partial<T>> {
  return mapKeys(keys, (schema) => (isOptional(schema) ? schema : optional(schema)));
}

/** A union would take an option whose only faults are unknown keys for the one meant, though another may be nearer. */
function abortAtFault(payload: z.core.ParsePayload): void {
  if (payload.issues.length > 0) payload.aborted = true;
}

/** An object with no other keys. zod gives one issue for all unknown keys, so its message has a line for each. */
export function object<T>(keys: NoInfer<Keys<T>>): Schema<T> {
  const known = Object.keys(keys);
  const describeKey = (key: string, place: number): string =>
    place < MOST_SUGGESTIONS ? unknownAmong("key", key, known) : unknownName("key", key, undefined);
  const { error } = expecting(`an object with keys from ${known.join(", ")}`);
  const schema = z.strictObject(keys as Record<string, AnySchema>, {
    error: (issue) => (issue.code === "unrecognized_keys" ? issue.keys.map(describeKey).join("\n") : error(issue)),
  });
  return typed(schema.check(abortAtFault));
}

const MOST_FAULTS = 100_000;

export function faultsAgainst(schema: AnySchema, data: object): Fault[] {
  try {
    const faults = toFaults(z.safeParse(schema, data).error?.issues ?? []);
    if (faults.length <= MOST_FAULTS) return faults;
  } catch (error) {
    // zod passes its issues as arguments, which overflows the stack at about that many.
    if (!(error instanceof RangeError)) throw error;
  }
  return Object.keys(data).map((key) => ({
    path: [key],
    message: "There are too many faults to list, here or beside it.",
  }));
}
