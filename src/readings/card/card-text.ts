// A card's text, split into sections and valued lines. What each line says is for `notation.ts`.

import { MOST_PATTERNS } from "../../errors/limits.js";
import type { Issue } from "../../errors/scoring-error.js";
import { printable, quote } from "../../errors/wording.js";
import type { Pattern } from "../../format/pattern.js";
import { LINE_BREAK, narrow } from "../../tiles/narrow.js";

export interface CardText {
  /** Each with its number in the text. A line with no value is here too, so that its other faults can be found. */
  lines: { number: number; pattern: Pattern & { line: string } }[];
  issues: Issue[];
}

/** A jokerless self-draw collects twelve times a line's value. */
const MOST_VALUE: number = Number.MAX_SAFE_INTEGER / 12;
const LONGEST_NAME = 200;

export function issueAt(line: number, message: string): Issue {
  return { path: `line ${line}`, message, line };
}

/** Undoes what word processors do to typed text. */
function tidy(text: string): string {
  return narrow(text)
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\s\u200b]+/g, " ")
    .trim();
}

/** Under Like Numbers a card prints 1 for any number, and no note says so. */
function withSectionNote(line: string, section: string): string {
  const numbers = line.split("(")[0].replace(/[^1-9#%]/g, "");
  const slides = /\blike numbers/i.test(section) && /^1+$/.test(numbers) && !/any (like|run)/i.test(line);
  return slides ? `${line} (any like)` : line;
}

export function readCardText(text: string): CardText {
  const card: CardText = { lines: [], issues: [] };
  const sections = new Set<string>();
  let prefix = "";
  let place = 0;
  text.split(LINE_BREAK).forEach((source, index) => {
    // One line past the limit is enough to refuse the card, and so are as many faults.
    if (card.lines.length > MOST_PATTERNS || card.issues.length > 2 * MOST_PATTERNS) return;
    const number = index + 1;
    const fault = (message: string): void => void card.issues.push(issueAt(number, message));
    const heading = /^[[［]([^\]］]*)[\]］] ?(\/\/.*)?$/.exec(source.replace(/\s+/g, " ").trim());
    if (heading) {
      const name = heading[1].trim();
      if (name === "" || name.length > LONGEST_NAME || name !== printable(name)) {
        fault(`The section needs a name of 1 to ${LONGEST_NAME} printable characters between its brackets.`);
      } else if (sections.has(name)) {
        fault(`The section ${quote(name)} is there twice. Rename one, or join them.`);
      }
      sections.add(name);
      [prefix, place] = [`${name} `, 0];
      return;
    }
    const content = tidy(source).split("//")[0].trim();
    if (content === "") return;
    const ending = /(?<=[ )])([xc×]) ?(\d+)$/i.exec(content);
    const value = Number(ending?.[2]);
    if (!(value > 0)) fault("The line needs X (may be exposed) or C (concealed) and its value at the end, as in X25.");
    if (value > MOST_VALUE) fault("The value could take payments past the limit of 2^53. Lower it.");
    const line = withSectionNote(content.slice(0, ending?.index).trim(), prefix);
    const concealed = ending?.[1].toLowerCase() === "c";
    card.lines.push({ number, pattern: { id: `${prefix}#${++place}`, line, concealed, value } });
  });
  return card;
}
