// Loading a package and scoring one hand, in a new process.

import { execFileSync } from "node:child_process";
import { cpuMilliseconds, isWanted, median } from "./measure.js";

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

const PROGRAMS = {
  "mahjong-scoring/rulesets/hkos": ours("mahjong-scoring/rulesets/hkos"),
  "mahjong-scoring/rulesets": ours("mahjong-scoring/rulesets"),
  "majiang-core": majiang,
};

function time(program, { type, load }) {
  const timed = `${cpuMilliseconds} const start = cpuMilliseconds(); ${program(load)} console.log(cpuMilliseconds() - start);`;
  return Number.parseFloat(execFileSync(process.execPath, [`--input-type=${type}`, "-e", timed], { encoding: "utf8" }));
}

export function start(words) {
  const rowFor = ([name, program]) => {
    const timeBy = (loader) => Math.round(median(Array.from({ length: STARTS }, () => time(program, loader))));
    return {
      "load and first hand": name,
      "ms by import": timeBy(LOADERS.import),
      "ms by require": timeBy(LOADERS.require),
    };
  };
  console.table(
    Object.entries(PROGRAMS)
      .filter(([name]) => isWanted(name, words))
      .map(rowFor),
  );
}
