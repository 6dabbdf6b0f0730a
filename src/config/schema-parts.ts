// The building blocks of the schemas, each with a message that says what to give, and the way back from zod's issues.

import * as z from "zod/mini";
import { MOST_CHARACTERS } from "../errors/limits.js";
import { nearestName, quote, UNPRINTABLE, unknownName } from "../errors/wording.js";
import type { Fault, Path } from "./faults.js";

export type Schema = z.ZodMiniType;
type ErrorParams = { error: (issue: { input?: unknown }) => string };

/** Messages are given to each schema, because zod's locale is global and belongs to the application. */
function expecting(what: string): ErrorParams {
  return {
    error: ({ input }) =>
      input === undefined ? `This is missing. Give ${what}.` : `This is ${quote(input)}. Give ${what}.`,
  };
}

export function whole(least = 0, most: number = Number.MAX_SAFE_INTEGER): Schema {
  const params = {
    ...expecting(
      `a whole number from ${least} ${most === Number.MAX_SAFE_INTEGER ? "to the limit of 2^53" : `to ${most}`}`,
    ),
    abort: true,
  };
  return z.number(params).check(z.minimum(least, params), z.maximum(most, params), z.int(params));
}

export function flag(): Schema {
  return z.boolean(expecting("true or false"));
}

export function words(): z.ZodMiniString {
  const params = expecting("text of at most 2,000 characters");
  return z.string(params).check(z.maxLength(MOST_CHARACTERS, params));
}

/** Text that `judge` accepts by returning nothing. */
export function judged(judge: (text: string) => string | undefined): Schema {
  return words().check(({ value, issues }) => {
    const message = value.length > MOST_CHARACTERS ? undefined : judge(value);
    if (message !== undefined) issues.push({ code: "custom", input: value, message });
  });
}

export function identifier(): Schema {
  return judged((id) =>
    id.trim() === "" || id.search(UNPRINTABLE) >= 0
      ? `This is ${quote(id)}. Give a name that can be printed.`
      : undefined,
  );
}

/** Finding the nearest of 2,000 names for each of 2,000 faults would take minutes, so only the first few get one. */
const MOST_SUGGESTIONS = 50;

/** The name of something in the ruleset. With no `known` names, any will do. */
export function reference(what: string, known: ReadonlySet<string> | undefined): Schema {
  let faults = 0;
  return judged((name) => {
    if (!known || known.has(name)) return undefined;
    return unknownName(what, name, ++faults > MOST_SUGGESTIONS ? undefined : nearestName(name, known));
  });
}

export function oneOf(choices: readonly (string | number)[]): Schema {
  const { error } = expecting(choices.length === 1 ? JSON.stringify(choices[0]) : `one of ${choices.join(", ")}`);
  const nearest = (input: unknown): string =>
    typeof input === "string" && choices.length > 1
      ? ` The nearest is ${quote(nearestName(input, choices.map(String)))}.`
      : "";
  return z.literal([...choices], { error: (issue) => error(issue) + nearest(issue.input) });
}

export function list(item: Schema, least = 0, most?: number): Schema {
  const params = expecting(
    most === undefined ? (least > 0 ? "a list that is not empty" : "a list") : `a list of ${least} to ${most} entries`,
  );
  const checks = [
    ...(least > 0 ? [z.minLength(least, params)] : []),
    ...(most === undefined ? [] : [z.maxLength(most, params)]),
  ];
  return z.array(item, params).check(...checks);
}

export function record(key: Schema, value: Schema): Schema {
  return z.record(key as z.ZodMiniString, value, expecting("an object"));
}

export function either(what: string, ...options: Schema[]): Schema {
  return z.union(options, expecting(what));
}

/** An object with no other keys. zod gives one issue for all unknown keys, so its message has a line for each. */
export function object(required: Record<string, Schema>, optional: Record<string, Schema> = {}): z.ZodMiniObject {
  const shape = {
    ...required,
    ...Object.fromEntries(Object.entries(optional).map(([key, schema]) => [key, z.optional(schema)])),
  };
  const describeKey = (key: string, place: number): string =>
    unknownName("key", key, place < MOST_SUGGESTIONS ? nearestName(key, Object.keys(shape)) : undefined);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys" ? issue.keys.map(describeKey).join("\n") : expecting("an object").error(issue),
  });
}

/** Adds a check of an object as a whole, which runs once its keys are sound. */
export function checked<Shape>(schema: Schema, judge: (value: Shape) => string | undefined): Schema {
  return schema.check(({ value, issues }) => {
    const message = issues.length > 0 ? undefined : judge(value as Shape);
    if (message !== undefined) issues.push({ code: "custom", input: value, message });
  });
}

/** A union hides where its fault is, so the faults of the option that the value came nearest to are given instead. */
function nearestOption(options: z.core.$ZodIssue[][]): z.core.$ZodIssue[] | undefined {
  const misfits = ({ code, path }: z.core.$ZodIssue): boolean =>
    path.length === 0 && ["invalid_type", "invalid_value"].includes(code);
  const distance = (issues: z.core.$ZodIssue[]): number =>
    issues.reduce((sum, issue) => sum + (issue.code === "unrecognized_keys" ? 2 * issue.keys.length : 1), 0);
  return options.filter((issues) => !issues.some(misfits)).sort((a, b) => distance(a) - distance(b))[0];
}

function toFaults(issues: readonly z.core.$ZodIssue[], prefix: Path): Fault[] {
  return issues.flatMap((issue): Fault[] => {
    const path = [...prefix, ...(issue.path as Path)];
    if (issue.code === "unrecognized_keys") {
      const messages = issue.message.split("\n");
      return issue.keys.map((key, place) => ({ path: [...path, key], message: messages[place] }));
    }
    const inner =
      issue.code === "invalid_key" ? issue.issues : issue.code === "invalid_union" && nearestOption(issue.errors);
    return inner ? toFaults(inner, path) : [{ path, message: issue.message }];
  });
}

export function faultsAgainst(schema: Schema, data: unknown): Fault[] {
  const result = z.safeParse(schema, data);
  return result.success ? [] : toFaults(result.error.issues, []);
}
