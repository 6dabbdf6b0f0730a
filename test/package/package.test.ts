// The package as a user gets it: packed, and installed outside the checkout.

import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import Ajv from "ajv";
import { expect, inject, test } from "vitest";
import * as builtIns from "../../rulesets/index.js";
import { HAND, objectsIn } from "../support/helpers.js";
import { install, run } from "./apps.js";

const SLOW = 600_000;

const { scratch, tarball, app, warnings } = inject("installed");
const { rulesets } = builtIns;
const load = createRequire(join(app, "package.json"));
const files = run(".", "tar", "-tzf", tarball)
  .trim()
  .split("\n")
  .map((path) => path.replace("package/", ""));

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

test("the tarball holds the build, the manual and its four notices, and nothing else", () => {
  const isBuild = (path) => /^dist\/[\w/-]+\.(js|js\.map|d\.c?ts|json)$/.test(path);
  const isManual = (path) => /^docs\/(?!api\/|playground\/|tools\/).*\.(md|png|svg)$/.test(path);
  expect(files.filter((path) => !isBuild(path) && !isManual(path)).sort()).toEqual([
    "CHANGELOG.md",
    "LICENSE",
    "README.md",
    "package.json",
  ]);
});

test("every link of the README and the manual leads to a file of the package", () => {
  const links = files
    .filter((path) => path.endsWith(".md"))
    .flatMap((page) => {
      const text = readFileSync(join(app, "node_modules/mahjong-scoring", page), "utf8");
      const targets = [...text.matchAll(/\]\(([^)#:]+)(?:#[^)]*)?\)/g)];
      return targets.map(([, target]) => ({ page, target: posix.join(posix.dirname(page), target) }));
    });
  expect(links).toContainEqual({ page: "README.md", target: "docs/scoring.md" });
  expect(links.filter(({ target }) => !files.includes(target))).toEqual([]);
});

test("installing the tarball prints no warning, but for npm's notice of the prepare script", () => {
  const notice =
    /^npm warn install-scripts 1 package .*\n.* mahjong-scoring@\S+ \(prepare: [^,]*\)\n(npm warn install-scripts.*\n)*/;
  expect(warnings.replace(notice, "")).toBe("");
});

test("the lock file has the package's version", () => {
  const { version, packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const packed = load("mahjong-scoring/package.json").version;
  expect([version, packages[""].version]).toEqual([packed, packed]);
});

test("it scores by import, by require and on the command line", () => {
  expect(run(app, "node", "--input-type=module", "-e", IMPORTS + PRINT_TOTAL)).toBe("128\n");
  expect(run(app, "node", "-e", REQUIRES + PRINT_TOTAL)).toBe("128\n");
  expect(run(app, "node_modules/.bin/mahjong-scoring", "score", HAND.tiles, "--rules", "hkos")).toContain(
    "Wins under hkos",
  );
});

test("the pictures load by require too", () => {
  expect(load("mahjong-scoring/pictures").tileSvg("1m")).toContain("<svg");
});

test("it exports exactly the promised names, and one entry point recognises another's errors", () => {
  const [main, tables, config] = Object.values(ENTRIES).map((entry) => load(entry));
  expect([main, tables, config].map((entry) => Object.keys(entry).sort().join(" "))).toEqual([
    "EVENTS ScoringError TILES WINDS claims closest compare decompose describeRuleset distance drawnHand explain falseWin " +
      "formatHand formatScore formatTiles fromIndex instantPayments labels ledger nextHand parseHand parseTiles readings resolveWinners score scorePatterns " +
      "settle settleWinners toIndex validateWin waits",
    "american chineseOfficial hkos hongKongCasual malaysian riichi riichiThreePlayer rulesets rulesetsById sichuan singapore taiwaneseClassic taiwaneseClub zungJung",
    "defineCard defineRuleset gameSchema handSchema houseRulesSchema rulesetSchema withHouseRules",
  ]);
  expect(() => config.defineCard("")).toThrow(main.ScoringError);
});

test.each([
  ["module", "await import"],
  ["commonjs", "require"],
])("as a %s, the entries share each built-in and one ScoringError", (type, call) => {
  const program = `
    const all = ${call}("mahjong-scoring/rulesets");
    const differing = [];
    for (const ruleset of all.rulesets) {
      const own = Object.entries(${call}("mahjong-scoring/rulesets/" + ruleset.id));
      if (own.length !== 1 || own[0][1] !== ruleset || all[own[0][0]] !== ruleset) differing.push(ruleset.id);
    }
    const { ScoringError } = ${call}("mahjong-scoring");
    const { defineCard } = ${call}("mahjong-scoring/config");
    try {
      defineCard("");
    } catch (error) {
      console.log(JSON.stringify([all.rulesets.length, differing, error.constructor === ScoringError]));
    }`;
  expect(JSON.parse(run(app, "node", `--input-type=${type}`, "-e", program))).toEqual([rulesets.length, [], true]);
});

test("the built-ins are what their source makes, in its order, and deeply frozen", () => {
  const shipped = load("mahjong-scoring/rulesets");
  expect({ ...shipped }).toEqual({ ...builtIns });
  expect(objectsIn(shipped.rulesets).filter((part) => !Object.isFrozen(part))).toEqual([]);
});

test.each([
  ["module", "await import"],
  ["commonjs", "require"],
])("as a %s, a stack trace names the source", (type, call) => {
  const program = `try { (${call}("mahjong-scoring")).parseTiles("?"); } catch ({ stack }) { console.log(stack); }`;
  expect(run(app, "node", "--enable-source-maps", `--input-type=${type}`, "-e", program)).toMatch(
    /parseTiles \(.*src\/formats\/.*\.ts:\d+/,
  );
});

test("each built-in ships as JSON, and the JSON Schemas accept what is right and refuse a misspelt key", () => {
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

test("npm installs it from a git URL", { timeout: SLOW }, () => {
  const fromGit = join(scratch, "from-git");
  install(fromGit, `git+${pathToFileURL(resolve("."))}`);
  expect(run(fromGit, "node", "-e", REQUIRES + PRINT_TOTAL)).toBe("128\n");
});

test("Yarn 1 installs it from a git URL, with its build", { timeout: SLOW }, () => {
  const withYarn = join(scratch, "with-yarn");
  install(withYarn, "yarn@1");
  const registry = run(".", "npm", "config", "get", "registry").trim();
  const fromGit = join(withYarn, "from-git");
  mkdirSync(fromGit);
  writeFileSync(join(fromGit, "package.json"), "{}");
  // By the environment, so that the install which Yarn runs in its own clone has them too.
  const settings = [`YARN_REGISTRY=${registry}`, `YARN_CACHE_FOLDER=${join(withYarn, "cache")}`];
  run(fromGit, "env", ...settings, "../node_modules/.bin/yarn", "add", `git+${pathToFileURL(resolve("."))}`);
  expect(run(fromGit, "node", "-e", REQUIRES + PRINT_TOTAL)).toBe("128\n");
});

test("the README's command sets up a fresh clone and scores a hand", { timeout: SLOW }, () => {
  const [command] = readFileSync("README.md", "utf8").match(/^npm ci && node .*/m);
  run(scratch, "git", "clone", "--quiet", resolve("."), "clone");
  expect(execSync(command, { cwd: join(scratch, "clone"), encoding: "utf8", stdio: "pipe" })).toContain(
    "Wins under hkos",
  );
});
