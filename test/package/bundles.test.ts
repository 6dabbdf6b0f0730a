// What an app's bundler makes of the packed package: how much it weighs, and what it leaves out.

import { expect, inject, test } from "vitest";
import * as builtIns from "../../rulesets/index.js";
import { bundle, from, HKOS, HOUSE_RULES, SCORE } from "../support/bundle.js";

const { app } = inject("installed");
const { rulesets } = builtIns;
const named = Object.entries(builtIns).filter(([, value]) => rulesets.includes(value));

async function modulesMatching(pattern, ...lines) {
  return (await bundle(app, ...lines)).modules.filter((path) => pattern.test(path));
}

test.each([
  ["score and hkos", 55_000, [SCORE, HKOS]],
  ["score, hkos and withHouseRules", 80_000, [SCORE, HKOS, HOUSE_RULES]],
])("a bundle of %s is at most %i bytes gzipped", async (_, mostBytes, lines) => {
  expect((await bundle(app, ...lines)).gzipped).toBeLessThanOrEqual(mostBytes);
});

test.each([
  ["distance", "", /^src\/progress\//],
  ["ledger", "", /^src\/game\/ledger\//],
  ["explain", "", /^src\/report\/explain/],
  ["describeRuleset", "", /^src\/report\/describe/],
  ["claims", "", /^src\/progress\/claims\//],
  ["parseHand", "", /^src\/formats\//],
  ["labels", "", /^src\/report\/(labels|locale)/],
  ["handSvg", "/pictures", /^src\/pictures\//],
  ["defineCard", "/config", /^src\/config\/card\//],
])("the code of %s is bundled only where it is imported", async (name, entry, itsModules) => {
  expect(await modulesMatching(itsModules, from(entry, name))).not.toEqual([]);
  expect(await modulesMatching(itsModules, SCORE, HKOS, from("", "nextHand"), HOUSE_RULES)).toEqual([]);
});

test("the pictures and the labels bring no wording of refusals", async () => {
  const { code } = await bundle(app, from("", "labels"), from("/pictures", "handSvg"));
  expect(["Seat wind", "<svg", "needs a declared kong, and"].map((mark) => code.includes(mark))).toEqual([
    true,
    true,
    false,
  ]);
});

test("the scoring entry and the rulesets have no dependencies", async () => {
  const elsewhere = /^(?!src\/|rulesets\/|dist\/|.*<stdin>)/;
  const everything = ["", "/rulesets"].map((entry) => `export * from "mahjong-scoring${entry}";`);
  expect(await modulesMatching(elsewhere, ...everything)).toEqual([]);
  expect(await modulesMatching(elsewhere, HOUSE_RULES)).toContainEqual(expect.stringContaining("/zod/"));
});

test.each(named.map(([name, { id }]) => [name, id]))(
  "a bundle of %s has no other ruleset, from the list or from its own entry",
  async (name, id) => {
    for (const entry of ["/rulesets", `/rulesets/${id}`]) {
      const { modules } = await bundle(app, from(entry, name));
      const isBundled = (each) =>
        modules.includes(`rulesets/${each}.ts`) || modules.includes(`rulesets/${each}/index.ts`);
      expect(rulesets.map((each) => each.id).filter(isBundled)).toEqual([id]);
    }
  },
);
