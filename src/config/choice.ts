// The variants that house rules choose: whether they go together, and with those that the table already plays.

import { chosenIn, isPreset, partsOf } from "../data/chosen.js";
import { isObject } from "../data/freeze.js";
import { withIncluded } from "../data/variants.js";
import { quote } from "../input/wording.js";
import type { Patch, Ruleset, Variant } from "../types/ruleset.js";
import type { Fault } from "./faults.js";

interface Picked extends Variant {
  /** What the user wrote to get it: its own id, or that of a preset. Faults speak of this. */
  readonly namedAs: string;
}

/** In the ruleset's own order, so that the order in which a user lists them makes no difference. */
export type Choice = readonly Picked[];

export function readChoice(ids: readonly unknown[], { variants = [] }: Ruleset): Choice {
  const named = variants.filter(({ id }) => ids.includes(id));
  const namedAs = new Map(named.map(({ id }) => [id, id]));
  for (const preset of named.filter(isPreset)) {
    for (const { id } of withIncluded([preset.id], variants)) if (!namedAs.has(id)) namedAs.set(id, preset.id);
  }
  return variants.flatMap((variant) => {
    const name = namedAs.get(variant.id);
    return name === undefined ? [] : [{ ...variant, namedAs: name }];
  });
}

/** One for each two names, however many of their parts clash. */
function contradictions(choice: Choice): string[] {
  const byNames = new Map<string, string>();
  for (const later of choice) {
    const { decides } = later;
    const earlier = choice.find((other) => other.decides === decides);
    if (decides === undefined || !earlier || earlier === later) continue;
    const names = [earlier.namedAs, later.namedAs];
    const [first, second] = names.map(quote);
    const key = JSON.stringify(names.sort());
    if (earlier.namedAs === later.namedAs)
      byNames.set(key, `${first} contradicts itself: it decides the ${decides} twice.`);
    else if (!byNames.has(key) || (earlier.id === earlier.namedAs && later.id === later.namedAs))
      byNames.set(key, `${first} and ${second} contradict each other: both decide the ${decides}. Keep one.`);
  }
  return [...byNames.values()];
}

function isDecidedAnew({ decides }: Variant, choice: Choice): boolean {
  return decides !== undefined && choice.some((other) => other.decides === decides);
}

function listEarlier(original: Ruleset): Variant[] {
  const ids = chosenIn(original);
  return (original.variants ?? []).filter(({ id }) => ids.includes(id));
}

/** Whether a patch leaves nothing of an earlier one. That is sure only where it sets every key of `game` that the other did. */
function setsAllOf(later: Patch, earlier: Patch): boolean {
  return Object.entries(earlier).every(([key, part]) => {
    const own: unknown = later[key as keyof Patch];
    return key === "game" && isObject(own) && Object.keys(part).every((inner) => inner in own);
  });
}

/** A patch cannot be undone, so a preset can follow another only if it leaves nothing of that one. */
function mixtures(original: Ruleset, choice: Choice): string[] {
  const next = choice.find(isPreset);
  if (!next) return [];
  const staysBehind = (part: Variant): boolean =>
    !choice.some(({ id }) => id === part.id) &&
    !(isPreset(part) ? setsAllOf(next.patch, part.patch) : isDecidedAnew(part, choice));
  const name = quote(next.namedAs);
  return listEarlier(original)
    .filter((earlier) => isPreset(earlier) && partsOf(earlier, original.variants ?? []).some(staysBehind))
    .map(
      ({ id }) =>
        `This table already plays ${quote(id)}, and ${name} would mix with it. Choose ${name} on the ruleset that the table was made from.`,
    );
}

export function choiceFaults(original: Ruleset, choice: Choice): Fault[] {
  return [...contradictions(choice), ...mixtures(original, choice)].map((message) => ({ path: ["variants"], message }));
}

/** The new ruleset's `chosen`: what is named now, and what was named before and is not replaced. */
export function recordChoice(original: Ruleset, choice: Choice): string[] | undefined {
  const { variants = [] } = original;
  const isReplaced = (earlier: Variant): boolean =>
    !choice.some(({ id }) => id === earlier.id) &&
    (isDecidedAnew(earlier, choice) || (isPreset(earlier) && choice.some(isPreset)));
  const kept = listEarlier(original).filter((earlier) => !isReplaced(earlier));
  const ids = new Set([...kept.map(({ id }) => id), ...choice.map(({ namedAs }) => namedAs)]);
  // Where there are presets an empty record says something: that none is to be looked for in the rules.
  return ids.size > 0 || variants.some(isPreset) ? variants.map(({ id }) => id).filter((id) => ids.has(id)) : undefined;
}
