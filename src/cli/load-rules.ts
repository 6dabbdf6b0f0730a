import { existsSync } from "node:fs";
import { rulesets } from "../../rulesets/index.js";
import { blankComments, parseJson } from "../config/json-text.js";
import { type HouseRules, type Ruleset, ScoringError } from "../index.js";
import { nearestName, quote, suggestion, unknownAmong } from "../input/wording.js";
import { readText } from "./files.js";
import { type Arguments, type Flag, listOf, onlyValue, wholeOf } from "./flags.js";
import { UsageError } from "./terminal.js";

type Config = typeof import("../config/index.js");

/** The flags that choose a ruleset. A command takes all of them or none. */
export const RULES_FLAGS: readonly Flag[] = ["rules", "house", "variant", "stake"];

/** The checks take longer to load than the rest takes to run, so they are loaded only when there is something to check. */
async function withConfig(source: string, make: (config: Config) => Ruleset): Promise<Ruleset> {
  try {
    return make(await import("../config/index.js"));
  } catch (error) {
    if (!(error instanceof ScoringError)) throw error;
    throw new UsageError(`${source} cannot be used:`, ...error.message.split("\n").map((line) => `  ${line}`));
  }
}

async function configure(path: string, make: (config: Config, text: string) => Ruleset): Promise<Ruleset> {
  const text = await readText(path);
  return withConfig(path, (config) => make(config, text));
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

/** The flags join the file's own keys, so that variants still apply first and one that contradicts another is refused. */
async function applyHouseRules(ruleset: Ruleset, variants: readonly string[], args: Arguments): Promise<Ruleset> {
  const path = onlyValue(args, "house");
  const stake = wholeOf(args, "stake");
  let house: HouseRules = {};
  let configured = ruleset;
  if (path !== undefined) {
    configured = await configure(path, ({ withHouseRules }, text) => {
      const parsed = parseJson(text);
      if ("fault" in parsed) throw new ScoringError("bad-ruleset", parsed.fault);
      house = parsed.value as HouseRules;
      return withHouseRules(ruleset, house);
    });
  }
  const flags = [...(variants.length > 0 ? ["--variant"] : []), ...(stake === undefined ? [] : ["--stake"])];
  if (flags.length === 0) return configured;
  return withConfig(flags.join(" and "), ({ withHouseRules }) =>
    withHouseRules(ruleset, {
      ...house,
      variants: [...new Set([...(house.variants ?? []), ...variants])],
      ...(stake !== undefined && { stake }),
    }),
  );
}

/** A built-in's id, a ruleset file or a card file, with any `--house`, `--variant` and `--stake`. */
export async function loadRules(name: string, args: Arguments): Promise<Ruleset> {
  return applyHouseRules(await loadRuleset(name), listOf(args, "variant") ?? [], args);
}

/** The ruleset of a command that needs exactly one `--rules`. */
export function loadOne(args: Arguments): Promise<Ruleset> {
  const name = onlyValue(args, "rules");
  if (name === undefined)
    throw new UsageError(`Give --rules with a file, or one of ${rulesets.map(({ id }) => id).join(", ")}.`);
  return loadRules(name, args);
}

/** Of several rulesets, a variant applies to those that offer it. */
export async function loadEach(names: readonly string[], args: Arguments): Promise<Ruleset[]> {
  const loaded = await Promise.all(names.map(loadRuleset));
  const offered = loaded.map(({ variants = [] }) => variants.map(({ id }) => id));
  const known = [...new Set(offered.flat())];
  const chosen = listOf(args, "variant") ?? [];
  const unknown = chosen.find((id) => !known.includes(id));
  if (unknown !== undefined) throw new UsageError(unknownAmong("variant", unknown, known));
  return Promise.all(
    loaded.map((ruleset, place) =>
      applyHouseRules(
        ruleset,
        chosen.filter((id) => offered[place].includes(id)),
        args,
      ),
    ),
  );
}
