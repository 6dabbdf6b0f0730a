// Writes the package's JSON files into dist/, after tsup has built the code.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { rulesets } from "../../rulesets/index.js";
import { makeJsonSchemas } from "./json-schemas.js";

function writeJson(path: string, data: unknown): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(data, undefined, 2)}\n`);
}

for (const ruleset of rulesets) writeJson(`dist/rulesets/${ruleset.id}.json`, ruleset);
for (const [name, schema] of Object.entries(makeJsonSchemas())) writeJson(`dist/schemas/${name}.json`, schema);

// Node would otherwise take the `.js` files there for modules, as the package's `type` says.
writeJson("dist/cjs/package.json", { type: "commonjs", sideEffects: false });

/** The licence of each library that the source maps show to be built in, which a copy must carry. */
function builtInLicences(): Record<string, string> {
  const maps = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".map"));
  const sources: string[] = maps.flatMap((path) => JSON.parse(readFileSync(`dist/${path}`, "utf8")).sources);
  const names = new Set(sources.flatMap((source) => source.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []));
  return Object.fromEntries(
    [...names].sort().map((name) => {
      const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each));
      return [name, readFileSync(`node_modules/${name}/${file}`, "utf8")];
    }),
  );
}

writeJson("dist/cjs/licences.json", builtInLicences());
