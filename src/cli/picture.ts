import { writeFileSync } from "node:fs";
import { type Hand, type Locale, type Result, ScoringError } from "../index.js";
import { handSvg } from "../pictures/index.js";
import { printError, UsageError } from "./terminal.js";

/** Draws a result's groups, or with no reading the hand as it was typed. */
export function writePicture(path: string, result: Result, hand: Hand, locale: Locale): void {
  try {
    writeFileSync(path, `${handSvg(result.valid || result.score ? result : hand, { locale })}\n`);
  } catch (error) {
    if (!(error instanceof ScoringError)) throw new UsageError(`Cannot write ${path}: ${(error as Error).message}.`);
    // The refusal has been printed, and its exit status stands.
    printError("No picture was written, because the hand cannot be drawn.");
  }
}
