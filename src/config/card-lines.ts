import { MOST_CHARACTERS } from "../input/limits.js";
import { expandLine, isSpent, listPatterns, newBudget } from "../shapes/card/expand.js";
import { type Clause, parseLine, type Word } from "../shapes/card/notation.js";

/** What is wrong with each of a card's lines; an empty text where nothing is. */
export function judgeLines(lines: readonly string[], copies: readonly number[]): string[] {
  const budget = newBudget();
  const forPatterns = newBudget();
  return lines.map((text) => {
    if (text.length > MOST_CHARACTERS) return "The line is past the limit of 2,000 characters. Split it.";
    const line = parseLine(text);
    if (line.faults.length > 0 || isSpent(budget)) return [...new Set(line.faults)].join(" ");
    const hands = expandLine(line, copies, budget);
    if (budget.hands < 0) return "This line takes the card past the limit of 200,000 concrete hands.";
    if (budget.steps < 0)
      return "This line takes the card past the limit of 200,000 concrete hands, or of 2,000,000 choices on the way to them.";
    // A pattern that nothing can build is a slip too, even where the line's others hide it.
    const isEmpty = ([words, clause]: [Word[], Clause]): boolean =>
      !isSpent(forPatterns) &&
      expandLine({ ...line, clauses: [{ ...clause, patterns: [words] }] }, copies, forPatterns).length === 0 &&
      !isSpent(forPatterns);
    const patterns = listPatterns(line);
    return hands.length > 0 && !(patterns.length > 1 && patterns.some(isEmpty))
      ? ""
      : "No tiles can build this line, or one of its patterns. Singles and pairs take no joker, so they can use a tile only four times; also check the notes.";
  });
}
