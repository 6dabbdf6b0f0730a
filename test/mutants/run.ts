// npm run test:mutants [-- RULESET [TEXT]]
// Fails on each one-step change to a ruleset that its table does not notice. TEXT keeps to the mutants so named.

import { rulesets } from "../../rulesets/index.js";
import { loadTable, readCases } from "../rulesets/table.js";
import { makeJudge } from "./judge.js";
import { mutantsOf, withoutProse } from "./mutate.js";
import { sharedParts } from "./shared-parts.js";

function matcher(glob) {
  const source = glob
    .replace(/[.+?^$()|[\]\\]/g, "\\$&")
    .replaceAll("*", ".*")
    .replace(/\{(.*?)\}/g, (_, choices) => `(${choices.replaceAll(",", "|")})`);
  const pattern = new RegExp(`^${source}$`);
  return ({ name }) => pattern.test(name);
}

async function faultsOf(ruleset, only) {
  const started = performance.now();
  const table = await loadTable(ruleset.id);
  const original = withoutProse(ruleset);
  const isNoticed = makeJudge(readCases(table, ruleset), original);
  const shared = new Set(sharedParts(ruleset, table).same);
  const isShared = (path) => path.some((_, last) => shared.has(path.slice(0, last + 1).join("/")));
  const mutants = mutantsOf(original).filter(({ name, path }) => name.includes(only) && !isShared(path));
  const harmless = Object.values(table.harmless ?? {})
    .flat()
    .map((glob) => ({ glob, covered: mutants.filter(matcher(glob)) }));
  const listed = new Set(harmless.flatMap(({ covered }) => covered));
  const survivors = mutants.filter((mutant) => !listed.has(mutant) && !isNoticed(mutant));
  const stale = only ? [] : harmless.filter(({ covered }) => covered.every(isNoticed));
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  console.log(
    `${ruleset.id}: ${mutants.length} mutants, ${listed.size} listed as harmless, ${survivors.length} survive (${seconds} s)`,
  );
  return [
    ...survivors.map(({ name }) => `survives: ${name}`),
    ...stale.map(({ glob }) => `stale, since it covers no survivor: ${glob}`),
  ];
}

const [id, only = ""] = process.argv.slice(2);
const chosen = rulesets.filter((ruleset) => id === undefined || ruleset.id === id);
if (chosen.length === 0) throw new Error(`No ruleset has the id ${id}.`);
for (const ruleset of chosen) {
  for (const fault of await faultsOf(ruleset, only).catch((error) => [error.message])) {
    console.log(`  ${fault}`);
    process.exitCode = 1;
  }
}
