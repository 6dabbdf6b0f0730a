// Memory must stay flat, however many hands are scored.

import { spawnSync } from "node:child_process";
import { CONTESTANTS } from "./contestants.js";
import { isWanted } from "./measure.js";
import { prepare } from "./speed.js";

const MILLION = 1_000_000;
const MEMORY_HANDS = 10 * MILLION;

export async function memory(words) {
  const wanted = CONTESTANTS.filter(({ name }) => name.startsWith("score") && isWanted(name, words));
  if (wanted.length === 0) return console.log(`No scorer's name has ${words.join(" or ")}.`);
  const scorers = await Promise.all(wanted.map(prepare));
  const heap = [];
  for (let hands = 0, turn = 0; hands < MEMORY_HANDS; turn++) {
    const { inputs, run } = scorers[turn % scorers.length];
    for (const input of inputs) run(input);
    hands += inputs.length;
    if (hands < (heap.length + 1) * MILLION) continue;
    globalThis.gc();
    heap.push((process.memoryUsage().heapUsed / 1e6).toFixed(1));
  }
  console.log(`Heap after each million hands, in MB: ${heap.join(" ")}`);
}

export function batch() {
  const line = JSON.stringify({ tiles: "123m 456m 789m 33z [777z]", winningTile: "3z", from: "west", seat: "south" });
  const reportPeak = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
  const command = `yes "$2" | head -n "$3" | "$0" --import "$1" dist/cli.js score --rules hkos --batch - >/dev/null`;
  for (const lines of [1000, 1_000_000]) {
    const { stderr } = spawnSync("sh", ["-c", command, process.execPath, reportPeak, line, String(lines)], {
      encoding: "utf8",
    });
    console.log(
      `score --batch, ${lines} lines: a peak of ${Math.round((Number.parseInt(stderr, 10) * 1024) / 1e6)} MB`,
    );
  }
}
