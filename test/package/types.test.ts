// Strict TypeScript programs, compiled against the packed package with skipLibCheck off, and then run.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { devDependencies } from "../../package.json";
import * as builtIns from "../../rulesets/index.js";
import { install, run } from "./apps.js";

const OLDEST_TYPESCRIPT = "5.0.2";

const { scratch, tarball } = inject("installed");
const [, readmeExample, readmeOutput] = readFileSync("README.md", "utf8").match(
  /^```js\n([\s\S]*?)^```\s+^```text\n([\s\S]*?)^```$/m,
);

const named = Object.entries(builtIns).filter(([, value]) => builtIns.rulesets.includes(value));
const ownEntries = `
  export { score } from "mahjong-scoring";
  import { withHouseRules } from "mahjong-scoring/config";
  ${named.map(([name, { id }]) => `import { ${name} } from "mahjong-scoring/rulesets/${id}";`).join("\n")}
  // @ts-expect-error
  export const misspelt = () => withHouseRules(hkos, { variants: ["half-spicey"] });
  export const ours = withHouseRules(hkos, { variants: ["half-spicy"] });
  console.log([${named.map(([name]) => name)}].map(({ id }) => id).join());`;

const PROGRAMS = {
  readme: { source: readmeExample, output: readmeOutput },
  "own-entries": { source: ownEntries, output: `${named.map(([, { id }]) => id)}\n` },
  "first-release": {
    source: readFileSync("test/compatibility/program.ts", "utf8"),
    output: readFileSync("test/compatibility/program.txt", "utf8"),
  },
};

describe.each([OLDEST_TYPESCRIPT, devDependencies.typescript])("under TypeScript %s", (version) => {
  const app = join(scratch, `typescript-${version}`);
  const filesWith = (...extensions) => Object.keys(PROGRAMS).flatMap((name) => extensions.map((end) => name + end));
  const tsc = (...args) => run(app, "node_modules/.bin/tsc", "--strict", "--target", "es2022", ...args);

  beforeAll(() => {
    install(app, tarball, `typescript@${version}`);
    for (const [name, { source }] of Object.entries(PROGRAMS)) {
      for (const extension of [".mts", ".cts", ".ts"]) writeFileSync(join(app, name + extension), source);
    }
  });

  test("programs compile and run, as modules and as CommonJS", () => {
    // The oldest cannot write the name of an inferred Ruleset into a declaration, as docs/compatibility.md says.
    const declarations = version === OLDEST_TYPESCRIPT ? [] : ["--declaration"];
    tsc("--module", "node16", ...declarations, ...filesWith(".mts", ".cts"));
    for (const [name, { output }] of Object.entries(PROGRAMS)) {
      expect([run(app, "node", `${name}.mjs`), run(app, "node", `${name}.cjs`)]).toEqual([output, output]);
    }
  });

  // The resolution that reads no `exports` is deprecated in the newest TypeScript.
  const resolution = version === OLDEST_TYPESCRIPT ? "node" : "bundler";
  test(`they compile with the module resolution "${resolution}"`, () => {
    expect(tsc("--module", "esnext", "--moduleResolution", resolution, "--noEmit", ...filesWith(".ts"))).toBe("");
  });
});
