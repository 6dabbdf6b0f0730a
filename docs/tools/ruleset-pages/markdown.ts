// The pieces of Markdown that every section is made of.

import type { Text } from "mahjong-scoring";

export const code = (text: string): string => `\`${text}\``;
export const codes = (texts: readonly string[]): string => texts.map(code).join(", ");
export const english = (text: Text): string => (typeof text === "string" ? text : text.en);
export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

export function table(heading: string[], rows: (string | number)[][]): string[] {
  const lines = [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return rows.length === 0 ? [] : [lines.join("\n")];
}

export function section(title: string, blocks: string[]): string[] {
  return blocks.length === 0 ? [] : [`## ${title}`, ...blocks];
}
