import { expect, test } from "vitest";
import { readableBundle, SCORE } from "../bench/bundle.js";

test("a bundle has labels, language tags and pictures only if it imports them", async () => {
  const marks = ["Seat wind", "maximize", "<svg", "needs a declared kong, and"];
  const marksIn = async (exports) => {
    const code = await readableBundle(process.cwd(), exports);
    return marks.filter((mark) => code.includes(mark));
  };
  expect(await marksIn(SCORE)).toEqual([]);
  expect(await marksIn('export { labels } from "mahjong-scoring";')).toEqual(["Seat wind", "maximize"]);
  expect(await marksIn('export { handSvg } from "mahjong-scoring/pictures";')).toEqual(["maximize", "<svg"]);
}, 30_000);
