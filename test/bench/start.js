// Loading a package and scoring one hand, in a new process.

import { execFileSync } from "node:child_process";
import { cpuMilliseconds, isWanted, median, verdict } from "./measure.js";
import { RELEASE, releaseFolder } from "./release.js";

const STARTS = 41;

const LOADERS = {
  import: { type: "module", load: (name) => `await import("${name}")` },
  require: { type: "commonjs", load: (name) => `require("${name}")` },
};

const ours = (entry) => (load) =>
  `
  const { score } = ${load("mahjong-scoring")};
  const { hkos } = ${load(entry)};
  score({ tiles: "123m456m789m33z[777z]", winningTile: "3z", from: "west", seat: "south" }, hkos).net.south;`;

const majiang = (load) => `
  const peer = ${load("@kobalab/majiang-core")};
  const { Util, Shoupai } = peer.default ?? peer;
  Util.hule(Shoupai.fromString("m123456789z3,z777="), "z3+", Util.hule_param()).defen;`;

const TARGETS = [
  { entry: "mahjong-scoring/rulesets/hkos", against: "majiang-core", rival: majiang, folder: () => ".", most: 1.3 },
  {
    entry: "mahjong-scoring/rulesets",
    against: RELEASE,
    rival: ours("mahjong-scoring/rulesets"),
    folder: releaseFolder,
    most: 1.1,
  },
];

function time(program, { type, load }, cwd) {
  const timed = `${cpuMilliseconds} const start = cpuMilliseconds(); ${program(load)} console.log(cpuMilliseconds() - start);`;
  return Number.parseFloat(
    execFileSync(process.execPath, [`--input-type=${type}`, "-e", timed], { cwd, encoding: "utf8" }),
  );
}

function rowsFor({ entry, against, rival, folder, most }) {
  const cwd = folder();
  if (!cwd) return [];
  return Object.entries(LOADERS).map(([by, loader]) => {
    const runs = Array.from({ length: STARTS }, () => [time(ours(entry), loader, "."), time(rival, loader, cwd)]);
    const [ms, theirMs] = [0, 1].map((place) => Number(median(runs.map((run) => run[place])).toFixed(1)));
    const ratio = median(runs.map(([mine, theirs]) => mine / theirs));
    const target = `at most ${most}: ${verdict(ratio <= most)}`;
    return {
      "load and first hand": entry,
      by,
      ms,
      against,
      "its ms": theirMs,
      ratio: Number(ratio.toFixed(2)),
      target,
    };
  });
}

export function start(words) {
  console.table(TARGETS.filter(({ entry }) => isWanted(entry, words)).flatMap(rowsFor));
}
