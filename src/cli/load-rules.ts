import { existsSync } from "node:fs";
import { rulesets } from "../../rulesets/index.js";
import { blankComments, parseJson } from "../config/json-text.js";
import { nearestName, quote, suggestion } from "../errors/wording.js";
import { type HouseRules, type Ruleset, ScoringError } from "../index.js";
import { readText } from "./files.js";
import { UsageError } from "./terminal.js";

type Config = typeof import("../config/index.js");

/** zod takes longer to load than the rest takes to run, so it is loaded only when there is a file to check. */
async function configure(path: string, make: (config: Config, text: string) => Ruleset): Promise<Ruleset> {
  const text = await readText(path);
  try {
    return make(await import("../config/index.js"), text);
  } catch (error) {
    if (!(error instanceof ScoringError)) throw error;
    throw new UsageError(`${path} cannot be used:`, ...error.message.split("\n").map((line) => `  ${line}`));
  }
}

export function loadCard(path: string): Promise<Ruleset> {
  return configure(path, ({ defineCard }, text) => defineCard(text));
}

async function loadRuleset(name: string): Promise<Ruleset> {
  const builtIn = rulesets.find(({ id }) => id === name.toLowerCase());
  if (builtIn) return builtIn;
  if (/^[\w ]+[\w -]*$/.test(name) && !existsSync(name)) {
    const ids = rulesets.map(({ id }) => id);
    throw new UsageError(
      `There is no ruleset or file ${quote(name)}.${suggestion(nearestName(name, ids))} The ids are ${ids.join(", ")}.`,
    );
  }
  const isJson = (text: string): boolean => /\.json$/i.test(name) || blankComments(text).trimStart().startsWith("{");
  return configure(name, ({ defineCard, defineRuleset }, text) =>
    isJson(text) ? defineRuleset(text) : defineCard(text),
  );
}

/** A built-in's id, a ruleset file or a card file, with the house rules in a file if there is one. */
export async function loadRules(name: string, housePath: string | undefined): Promise<Ruleset> {
  const ruleset = await loadRuleset(name);
  if (housePath === undefined) return ruleset;
  return configure(housePath, ({ withHouseRules }, text) => {
    const parsed = parseJson(text);
    if ("fault" in parsed) throw new ScoringError("bad-ruleset", parsed.fault);
    return withHouseRules(ruleset, parsed.value as HouseRules);
  });
}
