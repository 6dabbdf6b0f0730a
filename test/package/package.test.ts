// The package as a user gets it: packed, and installed outside the checkout.

import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import Ajv from "ajv";
import { afterAll, beforeAll, expect, test } from "vitest";
import { rulesets } from "../../rulesets/index.js";
import { bundle, HKOS, SCORE, SIZE_TARGETS } from "../bench/bundle.js";
import { HAND } from "../support/helpers.js";

const SLOW = 600_000;

const scratch = mkdtempSync(join(tmpdir(), "mahjong-package-"));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
const PRINT_TOTAL = `const result = score(${JSON.stringify(HAND)}, withHouseRules(hkos, { stake: 2 })); console.log(result.valid && result.net.south);`;
const ENTRIES = {
  score: "mahjong-scoring",
  hkos: "mahjong-scoring/rulesets",
  withHouseRules: "mahjong-scoring/config",
};
const IMPORTS = Object.entries(ENTRIES)
  .map(([name, entry]) => `import { ${name} } from "${entry}";`)
  .join("");
const REQUIRES = Object.entries(ENTRIES)
  .map(([name, entry]) => `const { ${name} } = require("${entry}");`)
  .join("");

function install(name, source) {
  const app = join(scratch, name);
  mkdirSync(app);
  writeFileSync(join(app, "package.json"), "{}");
  run(app, "npm", "install", source);
  return app;
}

let app = "";
let files = [];

beforeAll(() => {
  const tarball = join(
    scratch,
    run(".", "npm", "pack", "--silent", "--pack-destination", scratch).trim().split("\n").at(-1),
  );
  files = run(".", "tar", "-tzf", tarball)
    .trim()
    .split("\n")
    .map((path) => path.replace("package/", ""));
  app = install("from-tarball", tarball);
});
afterAll(() => rmSync(scratch, { recursive: true }));

test("the tarball holds the build and its four notices, and nothing else", () => {
  expect(files.filter((path) => !/^dist\/[\w/-]+\.(c?js|d\.c?ts|json)$/.test(path)).sort()).toEqual([
    "CHANGELOG.md",
    "LICENSE",
    "README.md",
    "package.json",
  ]);
});

test("it scores by import, by require and on the command line", () => {
  expect(run(app, "node", "--input-type=module", "-e", IMPORTS + PRINT_TOTAL)).toBe("128\n");
  expect(run(app, "node", "-e", REQUIRES + PRINT_TOTAL)).toBe("128\n");
  expect(run(app, "node_modules/.bin/mahjong-scoring", "score", HAND.tiles, "--rules", "hkos")).toContain(
    "Wins under hkos",
  );
});

test("a strict TypeScript project compiles against it, as a module and as CommonJS", () => {
  const misspelt = '\n// @ts-expect-error\nconst misspelt = () => withHouseRules(hkos, { variants: ["half-spicey"] });';
  for (const file of ["app.mts", "app.cts"]) writeFileSync(join(app, file), IMPORTS + PRINT_TOTAL + misspelt);
  run(
    app,
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "node16",
    "--target",
    "es2022",
    "app.mts",
    "app.cts",
  );
  expect([run(app, "node", "app.mjs"), run(app, "node", "app.cjs")]).toEqual(["128\n", "128\n"]);
});

test("it exports exactly the promised names, and one entry point recognises another's errors", () => {
  const load = createRequire(join(app, "package.json"));
  const [main, builtIns, config] = Object.values(ENTRIES).map((entry) => load(entry));
  expect([main, builtIns, config].map((entry) => Object.keys(entry).sort().join(" "))).toEqual([
    "ScoringError compare decompose describeRuleset explain falseWin formatTiles fromIndex instantPayments nextHand " +
      "parseTiles readings resolveWinners score settle toIndex validateWin waits",
    "american hkos hongKongCasual rulesets singapore taiwaneseClassic taiwaneseClub",
    "defineCard defineRuleset handSchema houseRulesSchema rulesetSchema withHouseRules",
  ]);
  expect(() => config.defineCard("")).toThrow(main.ScoringError);
});

test("each built-in ships as JSON, and the JSON Schemas accept what is right and refuse a misspelt key", () => {
  const load = createRequire(join(app, "package.json"));
  const [isRuleset, isHouse] = ["ruleset", "house-rules"].map((name) =>
    new Ajv().compile(load(`mahjong-scoring/schemas/${name}.json`)),
  );
  for (const ruleset of rulesets) {
    const shipped = load(`mahjong-scoring/rulesets/${ruleset.id}.json`);
    expect(shipped).toEqual(ruleset);
    expect([isRuleset(shipped), isRuleset({ ...shipped, minimun: 1 })]).toEqual([true, false]);
  }
  const house = JSON.parse(readFileSync("test/config/format-1/house.json", "utf8"));
  expect([house, { minimun: 1 }, { stake: 0.5 }, { payout: { table: { a: 1 } } }].map((each) => isHouse(each))).toEqual(
    [true, false, false, false],
  );
});

test.each(SIZE_TARGETS)("a browser bundle of $name is within $mostBytes bytes", async ({ exports, mostBytes }) => {
  expect((await bundle(app, ...exports)).gzipped).toBeLessThanOrEqual(mostBytes);
});

test("a browser bundle of score and hkos has no zod and no other ruleset", async () => {
  const { code } = await bundle(app, SCORE, HKOS);
  expect(["_zod", "node:", ...rulesets.map(({ id }) => `"id":"${id}"`)].filter((text) => code.includes(text))).toEqual([
    '"id":"hkos"',
  ]);
});

test("it installs from a git URL", { timeout: SLOW }, () => {
  const fromGit = install("from-git", `git+${pathToFileURL(resolve("."))}`);
  expect(run(fromGit, "node", "-e", REQUIRES + PRINT_TOTAL)).toBe("128\n");
});

test("the README's command sets up a fresh clone and scores a hand", { timeout: SLOW }, () => {
  const [command] = readFileSync("README.md", "utf8").match(/^npm ci && node .*/m);
  run(scratch, "git", "clone", "--quiet", resolve("."), "clone");
  expect(execSync(command, { cwd: join(scratch, "clone"), encoding: "utf8", stdio: "pipe" })).toContain(
    "Wins under hkos",
  );
});
