import type { Issue } from "../errors/scoring-error.js";
import { printable } from "../errors/wording.js";

export type Path = readonly (string | number)[];

/** An issue whose path can still be taken apart. */
export interface Fault {
  path: Path;
  message: string;
}

export function under(prefix: Path, faults: readonly Fault[]): Fault[] {
  return faults.map(({ path, message }) => ({ path: [...prefix, ...path], message }));
}

export function toIssue({ path, message }: Fault): Issue {
  const steps = path.map((step, index) => (typeof step === "number" ? `[${step}]` : index === 0 ? step : `.${step}`));
  return { path: printable(steps.join("")), message };
}
