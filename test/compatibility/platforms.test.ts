// What React Native's Hermes and WeChat's mini-programs need of the build. dist/cjs holds the whole library with its
// dependencies, and none of the command line.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compileFunction, createContext } from "node:vm";
import { expect, test } from "vitest";
import { main, miniprogram } from "../../package.json";
import { HAND } from "../support/helpers.js";

test.each([
  ["a look-behind or a named group", /\(\?</],
  ["a Unicode property in a regular expression", /\\[pP]\{/],
  ["a call of `at`, which Hermes 0.12 lacks", /\.at\(/],
])("no line has %s", (_, barred) => {
  const files = readdirSync(miniprogram, { recursive: true }).filter((path) => path.endsWith(".js"));
  const lines = files.flatMap((path) => readFileSync(join(miniprogram, path), "utf8").split("\n"));
  expect(files).toContain("config.js");
  expect(lines.filter((line) => barred.test(line))).toEqual([]);
});

/** A `require` like a mini-program's: only `.js` files of its own, no other package, and no global of Node or a page. */
function miniProgramLoader() {
  const parsingContext = createContext({}, { codeGeneration: { strings: false } });
  const modules = new Map();
  return function load(path) {
    if (!modules.has(path)) {
      expect(path).toMatch(new RegExp(`^${miniprogram}/.*\\.js$`));
      const module = { exports: {} };
      modules.set(path, module);
      const run = compileFunction(readFileSync(path, "utf8"), ["module", "exports", "require"], { parsingContext });
      run(module, module.exports, (name) => load(join(dirname(path), name)));
    }
    return modules.get(path).exports;
  };
}

test("main, the rulesets and config run from the mini-program's folder alone", () => {
  const load = miniProgramLoader();
  const { score } = load(join(main));
  const { hkos } = load(join(miniprogram, "rulesets/hkos.js"));
  const { defineCard, withHouseRules } = load(join(miniprogram, "config.js"));
  expect(score(HAND, withHouseRules(hkos, { stake: 2 })).net.south).toBe(128);
  expect(defineCard("Evens\nFF 2222a 4444a 6666a X 25").patterns.map(({ value }) => value)).toEqual([25]);
});
