// How long a game of the greatest length takes to fold, and how that grows with its entries.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { isWanted, median } from "./measure.js";

const FOLD = fileURLToPath(new URL("fold.js", import.meta.url));
const RUNS = 5;

/** Each fold has a process of its own, so that the peak of memory is its own too. */
function measure(game, entries) {
  const runs = Array.from({ length: RUNS }, () =>
    JSON.parse(spawnSync(process.execPath, [FOLD, ...game.split(" "), String(entries)], { encoding: "utf8" }).stdout),
  );
  return { ms: median(runs.map(({ ms }) => ms)), megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)) };
}

export function ledger(words) {
  const rows = ["hkos words", "riichi words", "hkos numbers"]
    .filter((game) => isWanted(game, words))
    .map((game) => {
      const [short, long] = [10_000, 100_000].map((entries) => measure(game, entries));
      return {
        "ledger: ruleset, names": game,
        "10,000 entries, ms": Math.round(short.ms),
        "100,000 entries, ms": Math.round(long.ms),
        "times as long": Number((long.ms / short.ms).toFixed(1)),
        "peak MB": Math.round(long.megabytes),
      };
    });
  console.table(rows);
}
