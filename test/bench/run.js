// `npm run bench` runs every part; `npm run bench -- speed` runs one. docs/performance.md has the method.

import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { bundle, HKOS, SCORE, SIZE_TARGETS } from "./bundle.js";
import { listContestants } from "./contestants.js";

const ROUNDS = 9;
const WARM_UP_ROUNDS = 2;
const LEAST_MILLISECONDS = 250;
const STARTS = 41;
const MEMORY_HANDS = 10_000_000;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const verdict = (met) => (met ? "met" : "MISSED");

function handsPerSecond({ inputs, run }) {
  const start = performance.now();
  let hands = 0;
  let checksum = 0;
  do {
    for (const input of inputs) checksum += run(input);
    hands += inputs.length;
  } while (performance.now() - start < LEAST_MILLISECONDS);
  if (!(checksum > 0)) throw new Error("A contestant scored nothing.");
  return (1000 * hands) / (performance.now() - start);
}

function speed() {
  const contestants = listContestants();
  // Every contestant runs once in each round, so that a slow spell of the machine slows them all.
  const round = () =>
    Object.fromEntries(contestants.map((contestant) => [contestant.name, handsPerSecond(contestant)]));
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, round).slice(WARM_UP_ROUNDS);
  const rows = contestants.map(({ name, against, target }) => {
    const ratio = against && median(rounds.map((rates) => rates[name] / rates[against]));
    const row = { "hands a second": Math.round(median(rounds.map((rates) => rates[name]))) };
    if (against) Object.assign(row, { ratio: Number(ratio.toPrecision(3)), against });
    if (target) row.target = `${target}: ${verdict(ratio >= target)}`;
    return [name, row];
  });
  console.table(Object.fromEntries(rows));
  console.log("The peers score other rules: majiang-core Japanese Riichi, and hk-mahjong its own Hong Kong table.");
}

function start() {
  const ours = `score({ tiles: "123m456m789m33z[777z]", winningTile: "3z", from: "west", seat: "south" }, hkos).total`;
  const theirs = `Majiang.Util.hule(Majiang.Shoupai.fromString("m123456789z3,z777="), "z3+", Majiang.Util.hule_param()).defen`;
  const loaders = { module: (name) => `await import("${name}")`, commonjs: (name) => `require("${name}")` };
  for (const [type, load] of Object.entries(loaders)) {
    const programs = [
      `const { score } = ${load("mahjong-scoring")}; const { hkos } = ${load("mahjong-scoring/rulesets")}; ${ours}`,
      `const peer = ${load("@kobalab/majiang-core")}; const Majiang = peer.default ?? peer; ${theirs}`,
    ];
    const time = (program) => {
      const timed = `const start = performance.now(); ${program}; console.log(performance.now() - start)`;
      return Number.parseFloat(
        spawnSync(process.execPath, [`--input-type=${type}`, "-e", timed], { encoding: "utf8" }).stdout,
      );
    };
    const runs = Array.from({ length: STARTS }, () => programs.map(time));
    const [mine, peer] = [0, 1].map((place) => median(runs.map((run) => run[place])));
    console.log(
      `Load and first hand, ${type}: ${mine.toFixed(1)} ms; majiang-core ${peer.toFixed(1)} ms: ${verdict(mine <= peer)}`,
    );
  }
}

function memory() {
  const scorers = listContestants().filter(({ name, target }) => name.startsWith("score") && target);
  const heap = [];
  for (let hands = 0, turn = 0; hands < MEMORY_HANDS; turn++) {
    const { inputs, run } = scorers[turn % scorers.length];
    for (const input of inputs) run(input);
    hands += inputs.length;
    if (hands % (MEMORY_HANDS / 10) !== 0) continue;
    globalThis.gc();
    heap.push((process.memoryUsage().heapUsed / 1e6).toFixed(1));
  }
  console.log(`Heap after each million hands, in MB: ${heap.join(" ")}`);
}

function batch() {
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

async function size() {
  const gzipped = async (...exports) => (await bundle(process.cwd(), ...exports)).gzipped;
  const TARGET_BYTES = SIZE_TARGETS[0].mostBytes;
  const both = await gzipped(SCORE, HKOS);
  console.log(
    `score and hkos for a browser: ${both} bytes gzipped; target ${TARGET_BYTES}: ${verdict(both <= TARGET_BYTES)}`,
  );
  console.log(`score alone: ${await gzipped(SCORE)}; hkos alone: ${await gzipped(HKOS)}`);
}

const parts = { speed, start, memory, batch, size };
console.log(`Node ${process.version}, ${cpus()[0].model}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
