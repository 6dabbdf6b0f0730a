import type { Pattern } from "../../src/types/pattern.js";

/**
 * The lines of a built-in card, which is typed cleanly in the plain notation. `defineCard` gives the same lines, but
 * it brings along all that it needs to read and check what a player types.
 */
export function readPlainCard(text: string): Pattern[] {
  return text.split(/^\[/m).flatMap((section) => {
    const [heading, ...rows] = section.trim().split("\n");
    return rows.map((row, place): Pattern => {
      const end = row.lastIndexOf(" ");
      const id = `${heading.slice(0, -1)} #${place + 1}`;
      return { id, line: row.slice(0, end), concealed: row[end + 1] === "C", value: Number(row.slice(end + 2)) };
    });
  });
}
