import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { withArrows } from "../../src/build/compact.js";

test("functions become arrows that can still be called early, unless they need to be functions", () => {
  const code = withArrows(`
    const early = sum(1, { b: 2 });
    function sum(a, { b } = { b: "龍" }) { return a + b; }
    function* count() { yield 1; }
    function own() { return this.mark; }
    function size() { return arguments.length; }
    [early, sum("🀄"), [...count()], own.call({ mark: 7 }), size(1, 2), "prototype" in sum];`);
  expect(structuredClone(runInNewContext(code))).toEqual([3, "🀄龍", [1], 7, 2, false]);
});
