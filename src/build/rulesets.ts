// The built-ins' entries, as ready-made data.

import * as builtIns from "../../rulesets/index.js";
import type { Ruleset } from "../types/ruleset.js";
import { write, writeJson } from "./files.js";

function exportedName(ruleset: Ruleset): string {
  const [name] = Object.entries(builtIns).find(([, value]) => value === ruleset) ?? [];
  if (!name) throw new Error(`rulesets/index.ts lists ${ruleset.id}, but does not export it.`);
  return name;
}

/** Each entry has its own copy, because a shared one would be one more file to load. */
const UNPACK = `function unpack(data, texts) {
  for (const key in data) {
    if (data[key] === "") data[key] = texts.pop();
    else if (typeof data[key] === "object") unpack(data[key], texts);
  }
  return Object.freeze(data);
}`;

/** Code that makes a frozen copy. Texts that are not ASCII are kept apart, because they gzip better side by side. */
function packed(ruleset: Ruleset): string {
  const texts: string[] = [];
  const rest = JSON.stringify(ruleset, (_, value) => {
    if (typeof value !== "string" || /^[ -~]+$/.test(value)) return value;
    texts.unshift(value);
    return "";
  });
  return `/* @__PURE__ */ unpack(${rest}, ${JSON.stringify(texts)})`;
}

const LAZY_EXPORT = `"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
function lazy(name, load) {
  let value;
  Object.defineProperty(exports, name, { enumerable: true, configurable: true, get: () => (value ??= load()) });
}`;

/** A built-in's own entry. It ships as finished data, which loads in half the time of the code that builds it. */
async function writeRuleset(ruleset: Ruleset): Promise<void> {
  const name = exportedName(ruleset);
  const path = `dist/rulesets/${ruleset.id}`;
  await write(`${path}.js`, `${UNPACK}\nexport const ${name} = ${packed(ruleset)};`);
  await write(`${path}.d.ts`, `export { ${name} } from "../rulesets.js";`);
  await write(`${path}.d.cts`, `export { ${name} } from "../rulesets.cjs";`);
  await writeJson(`${path}.json`, ruleset);
}

/** What rulesets/index.ts exports, gathered from the built-ins' own entries so that both give the same objects. */
function writeRulesetList(): Promise<void> {
  const names = builtIns.rulesets.map(exportedName).join(", ");
  const lines = [
    ...builtIns.rulesets.map((ruleset) => `import { ${exportedName(ruleset)} } from "./rulesets/${ruleset.id}.js";`),
    `export { ${names} };`,
    `export const rulesets = /* @__PURE__ */ Object.freeze([${names}]);`,
  ];
  return write("dist/rulesets.js", lines.join("\n"));
}

/** The same for `require`, which can wait: a built-in is loaded when it is first read. */
function writeLazyList(): Promise<void> {
  const reads = builtIns.rulesets.map((ruleset) => `exports.${exportedName(ruleset)}`);
  const lines = [
    LAZY_EXPORT,
    ...builtIns.rulesets.map((ruleset) => {
      const name = exportedName(ruleset);
      return `lazy("${name}", () => require("./rulesets/${ruleset.id}.cjs").${name});`;
    }),
    `lazy("rulesets", () => Object.freeze([${reads.join(", ")}]));`,
    // Never run. It is how Node finds the names for a module that imports this file.
    `if (false) ${[...reads, "exports.rulesets"].join(" = ")} = undefined;`,
  ];
  return write("dist/rulesets.cjs", lines.join("\n"));
}

/** Each built-in's own entry, as a path in dist/ with no ending. */
export const RULESET_ENTRIES: readonly string[] = builtIns.rulesets.map(({ id }) => `rulesets/${id}`);

export async function writeRulesets(): Promise<void> {
  await Promise.all([writeRulesetList(), writeLazyList(), ...builtIns.rulesets.map(writeRuleset)]);
}
