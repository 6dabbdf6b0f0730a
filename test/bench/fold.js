// Folds one game of typed totals, and prints what it took: `node fold.js RULESET words|numbers ENTRIES`.

import { ledger } from "mahjong-scoring";
import { rulesets } from "mahjong-scoring/rulesets";
import { seeded } from "../support/random-hands.js";
import { cpuMilliseconds } from "./measure.js";

// Some clubs know their members by number, and an engine lays out such keys in a way of its own.
const NAMES = { words: ["Ann", "Bo", "Cy", "Di"], numbers: ["101", "502", "903", "1000"] };
const SHORTEST_GAME = 16;

const [id, names, length] = process.argv.slice(2);
const players = NAMES[names];
const ruleset = rulesets.find((each) => each.id === id);
const random = seeded(1);
const entries = Array.from({ length: Number(length) }, (_, index) => {
  if (index % (SHORTEST_GAME + 1) === SHORTEST_GAME) return { type: "new-game" };
  const [player, discarder] = random.shuffle(players);
  const winner = { player, total: (ruleset.minimum ?? 0) + random.below(4), fu: 30 };
  return { type: "win", from: random.chance(0.3) ? "wall" : discarder, winners: [winner] };
});

const before = cpuMilliseconds();
ledger({ players, entries }, ruleset);
const ms = cpuMilliseconds() - before;
console.log(JSON.stringify({ ms, megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 }));
