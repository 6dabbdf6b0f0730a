// Plays one case, and puts the answer in the form in which the case states it.

import * as library from "../../src/index.js";
import type { Case } from "./table.js";

const CALLS = { ...library };

const pointsById = (rows) => Object.fromEntries(rows.map(({ id, points }) => [id, points]));

const SHORT_FORMS = {
  patterns: pointsById,
  fuPatterns: pointsById,
  replaced: (rows) => rows.map(({ id }) => id).sort(),
  net: ({ east, south, west, north, table }) => [east, south, west, north, ...(table === undefined ? [] : [table])],
  payments: (payments) => payments.map(({ from, to, amount, kind }) => [from, to, amount, kind]),
  pot: (entries) => entries.map(({ seat, amount, kind }) => [seat, amount, kind]),
  standings: (standings) => standings.map(({ player, place, points, score }) => [player, place, points, score]),
};

function answer({ call, args, options }: Case, configure) {
  try {
    const result = CALLS[call](...args, configure(), options);
    return { ...result.score, ...result.reason, ...result, result, refused: result.reason?.code };
  } catch (error) {
    if (error instanceof library.ScoringError) return { refused: error.code };
    throw error;
  }
}

/** Has the keys of the case's `expected`. `configure` returns the ruleset with the case's house rules, or throws. */
export function outcomeOf(aCase: Case, configure: () => library.Ruleset) {
  const fields = answer(aCase, configure);
  return Object.fromEntries(
    Object.keys(aCase.expected).map((path) => {
      const value = path.split(".").reduce((part, key) => part?.[key], fields);
      return [path, value === undefined ? "none" : (SHORT_FORMS[path]?.(value) ?? value)];
    }),
  );
}
