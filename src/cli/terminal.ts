import { eastAsianWidth } from "get-east-asian-width";
import { printable, UNPRINTABLE } from "../input/wording.js";

/** Wrong usage, or a file that cannot be read. It ends the command with status 2. */
export class UsageError extends Error {
  /** A line break inside one of the lines came from the user, and must not start a line of its own. */
  constructor(...lines: string[]) {
    super(lines.map(printable).join("\n"));
  }
}

const COLOURS = { bold: 1, red: 31, green: 32 } as const;

export function paint(text: string, colour: keyof typeof COLOURS): string {
  const wanted = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return wanted ? `\u001b[${COLOURS[colour]}m${text}\u001b[0m` : text;
}

/** The columns that a text takes in a terminal. */
export function displayWidth(text: string): number {
  let width = 0;
  for (const character of text.replace(/[\p{Mn}\p{Cf}]/gu, "")) width += eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`${message.split("\n").map(printable).join("\n")}\n`);
}

/** JSON escapes only the lowest control characters; a terminal acts on others too. */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, undefined, indent).replace(UNPRINTABLE, (character) =>
    character === "\n" ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
