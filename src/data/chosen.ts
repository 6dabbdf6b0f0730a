// Which variants were chosen for a ruleset.

import type { Pattern } from "../types/pattern.js";
import type { Ruleset, Variant } from "../types/ruleset.js";
import { applyPatch } from "./patch.js";
import { isSameData } from "./same-data.js";
import { withIncluded } from "./variants.js";

export function isPreset({ includes = [] }: Variant): boolean {
  return includes.length > 0;
}

/** The variants that make a preset's changes, itself among them if it has a patch of its own. */
export function partsOf({ id }: Variant, variants: readonly Variant[]): Variant[] {
  return withIncluded([id], variants).filter(({ patch }) => Object.keys(patch).length > 0);
}

/** Choosing it would change nothing. */
function isInForce({ patch }: Variant, ruleset: Ruleset): boolean {
  const holds = (patterns: readonly Pattern[] = [], added: readonly Pattern[] = []): boolean => {
    const ids = new Set(patterns.map(({ id }) => id));
    return added.every(({ id }) => ids.has(id));
  };
  if (!holds(ruleset.patterns, patch.add) || !holds(ruleset.fu?.patterns, patch.fu?.add)) return false;
  return isSameData(applyPatch(ruleset, { ...patch, add: [], fu: patch.fu && { ...patch.fu, add: [] } }), ruleset);
}

/** House rules may have changed some of a preset since, so most of its parts are enough. The closest fit is the one. */
function recognisePreset(ruleset: Ruleset): string[] {
  const { variants = [] } = ruleset;
  const presets = variants.filter(isPreset);
  if (presets.length === 0) return [];
  const inForce = new Set(variants.filter((variant) => isInForce(variant, ruleset)));
  return presets
    .map((preset) => {
      const parts = partsOf(preset, variants);
      const held = parts.filter((part) => inForce.has(part)).length;
      return { id: preset.id, held, lacking: parts.length - held };
    })
    .filter(({ held, lacking }) => held > lacking)
    .sort((a, b) => a.lacking - b.lacking || b.held - a.held)
    .slice(0, 1)
    .map(({ id }) => id);
}

/** Its record of them. A ruleset that was stored without one still shows, by its rules, which preset it plays. */
export function chosenIn(ruleset: Ruleset): readonly string[] {
  return ruleset.chosen ?? recognisePreset(ruleset);
}
