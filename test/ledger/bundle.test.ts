import { expect, test } from "vitest";
import { bundle, HKOS, SCORE } from "../bench/bundle.js";

/** Texts from the lists of fields and the messages of the calls for an evening, and from the schema of a game. */
const MARKS = ['"new-game"', "does not say what the hand was worth", "but is ticked", "is paid by its feeder"];

async function marksIn(...exports) {
  const { code } = await bundle(process.cwd(), ...exports);
  return MARKS.filter((mark) => code.includes(mark));
}

test("a program that keeps no ledger bundles none of it", async () => {
  expect(await marksIn('export { ledger } from "mahjong-scoring";')).toEqual(MARKS);
  expect(await marksIn(SCORE, HKOS, 'export { nextHand } from "mahjong-scoring";')).toEqual([]);
  expect(await marksIn('export { withHouseRules, handSchema } from "mahjong-scoring/config";')).toEqual([]);
}, 30_000);
