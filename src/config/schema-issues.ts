// Getting valibot's issues, and choosing among them.

import * as v from "valibot";

export type SchemaIssue = v.BaseIssue<unknown>;

export function issuesOf(schema: v.GenericSchema, value: unknown): SchemaIssue[] {
  // Said here, because the application may have set valibot to stop early.
  return v.safeParse(schema, value, { abortEarly: false, abortPipeEarly: false }).issues ?? [];
}

/** The one issue of a value that is not of the form asked for. */
export function refusal(message: v.ErrorMessage<v.CustomIssue>, value: unknown): SchemaIssue[] {
  return issuesOf(
    v.custom(() => false, message),
    value,
  );
}

/** Stands for the value of a key that its object should not have. */
export const STRAY: object = {};

export function atKey(key: string, issues: SchemaIssue[]): SchemaIssue[] {
  return issues.map((issue) => ({ ...issue, path: [{ key } as v.IssuePathItem, ...(issue.path ?? [])] }));
}

/** The value is not even of an option's form, so the refusal should list all the forms. */
function misfits({ path, kind, input }: SchemaIssue): boolean {
  return path ? path.length === 1 && path[0].key === "kind" && input !== STRAY : kind === "schema";
}

/** Of the issues with each option of a union, those with the option that the value came nearest to. */
export function nearestOption(options: SchemaIssue[][]): SchemaIssue[] | undefined {
  const distance = (issues: SchemaIssue[]): number =>
    issues.length + issues.filter(({ input }) => input === STRAY).length;
  return options.filter((issues) => !issues.some(misfits)).sort((a, b) => distance(a) - distance(b))[0];
}
