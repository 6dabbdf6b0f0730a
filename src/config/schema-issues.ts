// Getting valibot's issues, and choosing among them.

import * as v from "valibot";
import type { Data } from "./plain-data.js";

export type Issue = v.BaseIssue<unknown>;

export function issuesOf(schema: v.GenericSchema, value: unknown): Issue[] {
  // Said here, because the application may have set valibot to stop early.
  return v.safeParse(schema, value, { abortEarly: false, abortPipeEarly: false }).issues ?? [];
}

export function stepTo(input: Data, key: string): v.ObjectPathItem {
  return { type: "object", origin: "value", input, key, value: input[key] };
}

/** The value is not even of an option's form, so the refusal should list all the forms. */
function misfits({ path, kind, type, expected }: Issue): boolean {
  if (path) return path.length === 1 && path[0].key === "kind" && expected !== "never";
  return kind === "schema" || type === "integer" || type === "min_value";
}

/** Of the issues with each option of a union, those with the option that the value came nearest to. */
export function nearestOption(options: Issue[][]): Issue[] | undefined {
  const distance = (issues: Issue[]): number =>
    issues.length + issues.filter(({ expected }) => expected === "never").length;
  return options.filter((issues) => !issues.some(misfits)).sort((a, b) => distance(a) - distance(b))[0];
}
