// From zod's issues to faults, each at the place that a user must mend.

import type * as z from "zod/mini";
import type { Fault, Path } from "./faults.js";

type ZodIssue = z.core.$ZodIssue;

interface Finding extends Fault {
  code: ZodIssue["code"];
}

const WRONG_FORM: readonly Finding["code"][] = ["invalid_type", "invalid_value", "invalid_union", "too_small"];

/** The value is not even of an option's form, so the refusal should list all the forms. */
function misfits({ path, code }: Finding): boolean {
  if (path.length === 0) return WRONG_FORM.includes(code);
  return path.length === 1 && path[0] === "kind" && code !== "unrecognized_keys";
}

/** A union hides where its fault is, so the faults of the option that the value came nearest to are given instead. */
function nearestOption(options: readonly Finding[][]): Finding[] | undefined {
  const distance = (findings: Finding[]): number =>
    findings.length + findings.filter(({ code }) => code === "unrecognized_keys").length;
  return options.filter((findings) => !findings.some(misfits)).sort((a, b) => distance(a) - distance(b))[0];
}

function findingsInside(issue: ZodIssue): Finding[] | undefined {
  if (issue.code === "invalid_key") return findingsIn(issue.issues);
  if (issue.code === "invalid_union") return nearestOption(issue.errors.map(findingsIn));
  if (issue.code !== "unrecognized_keys") return undefined;
  const messages = issue.message.split("\n");
  return issue.keys.map((key, place) => ({ code: issue.code, path: [key], message: messages[place] }));
}

function findingsIn(issues: readonly ZodIssue[]): Finding[] {
  return issues.flatMap((issue) => {
    const findings = findingsInside(issue) ?? [{ code: issue.code, path: [], message: issue.message }];
    return findings.map((finding) => ({ ...finding, path: [...(issue.path as Path), ...finding.path] }));
  });
}

export function toFaults(issues: readonly ZodIssue[]): Fault[] {
  return findingsIn(issues).map(({ path, message }) => ({ path, message }));
}
