import { CONTESTANTS } from "./contestants.js";
import { cpuMilliseconds, isWanted, median } from "./measure.js";

const ROUNDS = 9;
const WARM_UP_ROUNDS = 2;
const LEAST_MILLISECONDS = 250;

function handsPerSecond({ name, inputs, run }) {
  const start = cpuMilliseconds();
  let hands = 0;
  let checksum = 0;
  do {
    for (const input of inputs) checksum += run(input);
    hands += inputs.length;
  } while (cpuMilliseconds() - start < LEAST_MILLISECONDS);
  if (!(checksum > 0)) throw new Error(`${name} scored nothing.`);
  return (1000 * hands) / (cpuMilliseconds() - start);
}

/** Gives a contestant its inputs through JSON, as a server would get them: joined strings are slower to read. */
export async function prepare(contestant) {
  const { inputs, run } = await contestant.prepare();
  return { ...contestant, inputs: JSON.parse(JSON.stringify(inputs)), run };
}

/** Those that were asked for, and those that they are measured against. */
function choose(words) {
  const wanted = CONTESTANTS.filter(({ name }) => isWanted(name, words));
  return CONTESTANTS.filter((each) => wanted.includes(each) || wanted.some(({ against }) => against === each.name));
}

function rowFor({ name, against }, rounds) {
  const row = { work: name, "hands a second": Math.round(median(rounds.map((rates) => rates[name]))) };
  if (!against) return row;
  const ratio = median(rounds.map((rates) => rates[name] / rates[against]));
  return { ...row, ratio: Number(ratio.toPrecision(3)), against };
}

export async function speed(words) {
  const contestants = await Promise.all(choose(words).map(prepare));
  if (contestants.length === 0) return console.log(`No contestant's name has ${words.join(" or ")}.`);
  // Every contestant runs once in each round, so that a slow spell of the machine slows them all.
  const round = () => Object.fromEntries(contestants.map((each) => [each.name, handsPerSecond(each)]));
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, round).slice(WARM_UP_ROUNDS);
  console.table(contestants.map((contestant) => rowFor(contestant, rounds)));
  console.log("Only riichi plays the same game as majiang-core. hk-mahjong scores its own Hong Kong table.");
}
