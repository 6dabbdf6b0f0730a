type Measure = (text: string) => number;

/** Right for the Chinese of the reports, with no table of widths to carry into a browser. */
const reportWidth: Measure = (text) => text.length + (text.match(/[\u2e80-\ud7a3\uff01-\uff60]/g)?.length ?? 0);

/** Lines up cells in columns two spaces apart. The columns in `right` are aligned to the right. */
export function alignColumns(
  rows: readonly string[][],
  right: readonly number[] = [],
  measure: Measure = reportWidth,
): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, measure(cell));
    });
  }
  const pad = (cell: string, column: number): string => {
    const spaces = " ".repeat(widths[column] - measure(cell));
    return right.includes(column) ? spaces + cell : cell + spaces;
  };
  return rows.map((row) =>
    row
      .map(pad)
      .filter((_, column) => widths[column] > 0)
      .join("  ")
      .trimEnd(),
  );
}

/** Indented lines under a title, after a blank line; nothing if there are no lines. */
export function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", title, ...lines.map((line) => `  ${line}`)];
}
