// Whether a table's cases notice a mutant. The order in which they are tried decides only how long that takes.

import { isDeepStrictEqual } from "node:util";
import { defineRuleset } from "../../src/config/index.js";
import { outcomeOf } from "../rulesets/outcome.js";
import type { Case } from "../rulesets/table.js";
import { configurer, variantsPlayed } from "./configure.js";
import type { Mutant } from "./mutate.js";

/** Each case with what is worked out once for all mutants. Cases with the same house rules share a `setting`. */
function prepare(cases: Case[], original) {
  const settings = new Map();
  return cases.map((aCase) => {
    const key = JSON.stringify(aCase.house);
    if (!settings.has(key)) {
      const variants = variantsPlayed(original, aCase.house.variants).map(({ id }) => id);
      settings.set(key, { ...configurer(original, aCase.house), variants, isPlain: key === "{}" });
    }
    const scored = { ...aCase.expected.patterns, ...aCase.expected.fuPatterns };
    return { ...aCase, setting: settings.get(key), topics: aCase.heading.split(/,? /).concat(aCase.heading), scored };
  });
}

function fails(aCase, ruleset, configured = new Map()) {
  const { setting, expected } = aCase;
  const configure = () => configured.get(setting) ?? configured.set(setting, setting.apply(ruleset)).get(setting);
  try {
    return !isDeepStrictEqual(outcomeOf(aCase, configure), expected);
  } catch {
    return true;
  }
}

function isRefused(ruleset) {
  try {
    defineRuleset(ruleset);
    return false;
  } catch (error) {
    if (error.code === "bad-ruleset") return true;
    throw error;
  }
}

export function makeJudge(cases: Case[], original): (mutant: Mutant) => boolean {
  const prepared = prepare(cases, original);
  // A case that fails anyway would seem to notice every mutant.
  const failing = prepared.find((aCase) => fails(aCase, original));
  if (failing) throw new Error(`This case of ${original.id} fails with no change: ${failing.text}`);
  const noticers = new Map();

  return ({ path, ruleset }) => {
    const [list, id] = path;
    const inVariant = list === "variants" && id !== undefined;
    const part = path.slice(0, 2).join("/");
    const likelihood = (aCase) =>
      (noticers.get(part)?.has(aCase) ? 8 : 0) +
      (path.some((key) => aCase.topics.includes(key)) ? 4 : 0) +
      (path.some((key) => key in aCase.scored) ? 2 : 0) +
      (aCase.setting.isPlain ? 1 : 0) -
      (aCase.setting.isSlow && path[2] !== "decides" ? 16 : 0);
    const configured = new Map();
    const noticer = prepared
      .filter(({ setting, expected }) =>
        inVariant ? setting.variants.includes(id) : expected.refused !== "bad-ruleset",
      )
      .map((aCase) => [likelihood(aCase), aCase])
      .sort(([a], [b]) => b - a)
      .find(([, aCase]) => fails(aCase, ruleset, configured))?.[1];
    if (noticer) noticers.set(part, new Set(noticers.get(part)).add(noticer));
    return noticer !== undefined || isRefused(ruleset);
  };
}
