import { expect, test } from "vitest";
import { groupFunctions } from "../../src/build/compact.js";

test("functions are grouped by kind, and all other statements keep their order", () => {
  const [first, worded, second, plain, looping] = [
    'const first = worded("🀄");',
    'function worded() { return "This is a sentence."; }',
    "const second = /* @__PURE__ */ plain(first);",
    "function plain(a) { return a; }",
    "function looping() { for (;;); }",
  ];
  const grouped = groupFunctions([first, worded, second, plain, looping].join(" "));
  expect(grouped.split("\n")).toEqual([looping, plain, worded, first, second]);
});
