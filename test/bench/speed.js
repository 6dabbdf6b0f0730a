import { CONTESTANTS } from "./contestants.js";
import { cpuMilliseconds, isWanted, median, verdict } from "./measure.js";
import { releaseFolder } from "./release.js";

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

function contestantNamed(name) {
  const contestant = CONTESTANTS.find((each) => each.name === name);
  if (!contestant) throw new Error(`No contestant is named "${name}".`);
  return contestant;
}

/** Those that were asked for, and those that they are measured against. */
function choose(words) {
  const wanted = CONTESTANTS.filter(({ name }) => isWanted(name, words));
  const rivals = wanted.flatMap(({ against = [] }) => against.map(([name]) => contestantNamed(name)));
  const chosen = CONTESTANTS.filter((each) => wanted.includes(each) || rivals.includes(each));
  const lacksRelease = chosen.some(({ needsRelease }) => needsRelease) && !releaseFolder();
  return chosen.filter(({ needsRelease }) => !(needsRelease && lacksRelease));
}

function rowsFor({ name, against = [] }, rounds) {
  const row = { work: name, "hands a second": Math.round(median(rounds.map((rates) => rates[name]))) };
  const ratios = against
    .filter(([rival]) => rival in rounds[0])
    .map(([rival, least]) => {
      const ratio = median(rounds.map((rates) => rates[name] / rates[rival]));
      const target = least && { target: `${least}: ${verdict(ratio >= least)}` };
      return { ...row, ratio: Number(ratio.toPrecision(3)), against: rival, ...target };
    });
  return ratios.length > 0 ? ratios : [row];
}

export async function speed(words) {
  const contestants = await Promise.all(choose(words).map(prepare));
  if (contestants.length === 0) return console.log(`No contestant's name has ${words.join(" or ")}.`);
  // Every contestant runs once in each round, so that a slow spell of the machine slows them all.
  const round = () => Object.fromEntries(contestants.map((each) => [each.name, handsPerSecond(each)]));
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, round).slice(WARM_UP_ROUNDS);
  console.table(contestants.flatMap((contestant) => rowsFor(contestant, rounds)));
  console.log("Only riichi plays the same game as majiang-core. hk-mahjong scores its own Hong Kong table.");
}
