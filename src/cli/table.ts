import { printable } from "../input/wording.js";
import { alignColumns } from "../report/columns.js";
import { displayWidth, paint } from "./terminal.js";

/** Lines up rows under a bold heading. The columns in `right` are aligned to the right. */
export function table(heading: string[], rows: readonly string[][], right: readonly number[] = []): string[] {
  const [first, ...rest] = alignColumns(
    [heading, ...rows].map((row) => row.map(printable)),
    right,
    displayWidth,
  );
  return [paint(first, "bold"), ...rest];
}
