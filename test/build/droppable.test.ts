import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { markDroppable } from "../../src/build/droppable.js";

const SOURCE = `
  const unread = { ...Object.fromEntries([["龍", "🀄"]]) };
  const base = Math.max(1, 2), table = { twice: (base, 2 * base) };
  export const read = table.twice + base;`;

test("a bundler drops a constant that nothing reads, and the others keep their values", async () => {
  const shake = (code) => transformSync(code, { format: "esm", treeShaking: true }).code;
  expect(shake(SOURCE)).toContain("fromEntries");
  const code = shake(markDroppable(SOURCE));
  expect(code).not.toContain("fromEntries");
  expect((await import(`data:text/javascript,${encodeURIComponent(code)}`)).read).toBe(6);
});
