// The costliest house rules of each kind that are still accepted, under each call that they could slow.

import { describeRuleset, score, scorePatterns } from "mahjong-scoring";
import { withHouseRules } from "mahjong-scoring/config";
import { taiwaneseClassic } from "mahjong-scoring/rulesets";
import { cpuMilliseconds } from "./measure.js";

const MOST_PATTERNS = 2000;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const patterns = (count, make) => times(count, (at) => ({ id: `p${at}`, value: 1 + (at % 3), ...make(at) }));
const link = (steps) => ({ combo: { kind: "chow" }, steps, distinct: true });
const tile = (at) => `${1 + (at % 9)}${"mps"[Math.floor(at / 9) % 3]}`;
const either = (at) => ({ any: times(3, (step) => ({ groups: { of: tile(at * 7 + step * 5) }, is: 1 + (step % 2) })) });

/** Each gives the patterns to add, for a size. */
const KINDS = {
  "a pool": (size) => patterns(size, (at) => ({ pool: "links", each: link([0, at % 3]) })),
  "a pool of unlike values": (size) =>
    patterns(size, (at) => ({ value: at < 3 ? 100 : 1, pool: "links", each: link([0, at % 3]) })),
  "many pools": (size) => patterns(size, (at) => ({ pool: `links-${at >> 2}`, each: link([0, at % 2]) })),
  "patterns that hold": (size) => patterns(size, () => ({ each: { groups: {} } })),
  "patterns that replace": (size) =>
    patterns(size, (at) => ({
      each: { groups: {} },
      replacesWithin: times(Math.min(at, 200), (back) => `p${at - back - 1}`),
    })),
  "long combos": (size) =>
    patterns(size, () => ({ each: { any: times(20, (at) => link([0, 0, 1, 1, 1 + (at % 2)])) } })),
  "many tests": (size) => patterns(size, () => ({ each: { any: times(90, (at) => link([0, at % 3])) } })),
  "open waits": (size) => patterns(size, () => ({ each: { any: times(90, () => "open-wait") } })),
  "four alike": (size) => patterns(size, () => ({ each: { any: times(90, () => ({ spread: 2 })) } })),
  "counted tiles": (size) => patterns(size, () => ({ each: { any: times(90, () => ({ tiles: "suited" })) } })),
  fallbacks: (size) => patterns(size, () => ({ fallback: { atMost: 0 } })),
  circumstances: (size) =>
    patterns(size, (at) => ({ when: { any: [{ fact: "dealer-streak", is: at }, "self-drawn"] } })),
  "hard choices": (size) => patterns(size, (at) => ({ each: { all: times(8, (part) => either(at + part)) } })),
};

const LOOSE = { kind: "singles", pair: false, singles: [{ of: ["suited", "honour"], count: 17 }] };

const TABLES = {
  "a loose shape, 3 jokers": [
    withHouseRules(taiwaneseClassic, { shapes: { loose: LOOSE }, add: [{ id: "loose", value: 1, shape: "loose" }] }),
    { tiles: { jokers: 3 } },
    "13579m 13579p 1357s JJ",
    "J",
  ],
  "17 tiles, 4 jokers": [taiwaneseClassic, { tiles: { jokers: 4 } }, "2333444555667p JJJ", "J"],
  "17 tiles, no joker": [taiwaneseClassic, {}, "2223333444455566p", "6p"],
};

function largest(make) {
  let [accepted, refused] = [0, MOST_PATTERNS];
  while (refused - accepted > 1 + accepted / 50) {
    const size = Math.min(4 * accepted + 1, (accepted + refused) >> 1);
    try {
      make(size);
      accepted = size;
    } catch (error) {
      if (error.code !== "bad-ruleset") throw error;
      refused = size;
    }
  }
  return accepted;
}

function millisecondsOf(call) {
  const start = cpuMilliseconds();
  call();
  return Math.round(cpuMilliseconds() - start);
}

function measure([base, house, tiles, winningTile], add) {
  const make = (size) => withHouseRules(base, { ...house, add: add(size) });
  const size = largest(make);
  let rules;
  const won = { seat: "south", from: "wall" };
  const ticks = times(Math.min(size, 200), (at) => `p${at}`);
  const spent = {
    open: millisecondsOf(() => {
      rules = make(size);
    }),
    score: millisecondsOf(() => score({ ...won, tiles: `${tiles} ${winningTile}`, winningTile }, rules)),
    ticks: millisecondsOf(() => scorePatterns({ ...won, patterns: ticks }, rules)),
    describe: millisecondsOf(() => describeRuleset(rules)),
    conflicts: millisecondsOf(() => describeRuleset(rules).patterns.find(({ id }) => id === "p0")?.conflicts),
  };
  return { size, ...spent };
}

export function costly(words) {
  const rows = Object.entries(TABLES).flatMap(([table, played]) =>
    Object.entries(KINDS)
      .filter(([kind]) => words.length === 0 || words.some((word) => `${table} ${kind}`.includes(word)))
      .map(([kind, add]) => ({ table, kind, ...measure(played, add) })),
  );
  console.table(rows);
}
