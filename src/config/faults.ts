import type { Issue } from "../input/scoring-error.js";
import { printable } from "../input/wording.js";

export type Path = readonly (string | number)[];

/** An issue whose path can still be taken apart. */
export interface Fault {
  path: Path;
  message: string;
}

export function under(prefix: Path, faults: readonly Fault[]): Fault[] {
  return faults.map(({ path, message }) => ({ path: [...prefix, ...path], message }));
}

/** A long key would otherwise be written out again for each fault under it. */
const LONGEST_STEP = 100;

export function toIssue({ path, message }: Fault): Issue {
  const steps = path
    .map((step) => (typeof step === "string" && step.length > LONGEST_STEP ? `${step.slice(0, LONGEST_STEP)}…` : step))
    .map((step, index) => (typeof step === "number" ? `[${step}]` : index === 0 ? step : `.${step}`));
  return { path: printable(steps.join("")), message };
}

/** A fault for each message whose test is true. */
export function faultsAt(path: Path, ...tests: [boolean | undefined, string][]): Fault[] {
  return tests.filter(([wrong]) => wrong).map(([, message]) => ({ path, message }));
}
