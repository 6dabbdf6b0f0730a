import { writeFileSync } from "node:fs";
import { type Hand, type Locale, type Result, ScoringError } from "../index.js";
import { handSvg } from "../pictures/index.js";
import { UsageError } from "./terminal.js";

/** Draws a result's groups, or with no reading the hand as it was typed. */
export function writePicture(path: string, result: Result, hand: Hand, locale: Locale): void {
  try {
    writeFileSync(path, `${handSvg(result.valid || result.score ? result : hand, { locale })}\n`);
  } catch (error) {
    const cause = error instanceof ScoringError ? "the hand cannot be drawn" : (error as Error).message;
    throw new UsageError(`Cannot write ${path}: ${cause}.`);
  }
}
