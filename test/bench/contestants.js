// Who is timed. To add a contestant, add an entry to the list at the end:
//
//   name     what the table shows, and what `npm run bench -- speed WORD` looks in
//   prepare  returns `inputs` and `run`, and is called only if the contestant runs. `run` takes one input from text to
//            its full result, and returns a number that depends on that result
//   against  pairs of another contestant's name and, where there is a target, the least ratio of speed to it

import { closest, distance, score, waits } from "mahjong-scoring";
import { withHouseRules } from "mahjong-scoring/config";
import {
  american,
  chineseOfficial,
  hkos,
  hongKongCasual,
  malaysian,
  riichi,
  singapore,
  taiwaneseClassic,
  taiwaneseClub,
} from "mahjong-scoring/rulesets";
import { malaysianHands } from "./jokers.js";
import { HULE, PEERS, TINGPAI, XIANGTING } from "./peers.js";
import { importRelease, RELEASE } from "./release.js";
import { completeHands, makeCardWork, makeDeals, makeRacks, makeUnfinished, toWaitingHand } from "./workloads.js";

const HOUSE_RULES = {
  variants: ["half-spicy"],
  cap: 10,
  stake: 50,
  patterns: { "mixed-terminals": true, "all-pungs": 4 },
};

/** Every hand is complete, so a refusal with no score throws: it would mean that less work was being timed. */
function scoring(ruleset, inputs = completeHands(ruleset), scoreHand = score) {
  const run = (hand) => {
    const result = scoreHand(hand, ruleset);
    return (result.valid ? result : result.score).total;
  };
  return { inputs, run };
}

function scoringCard(missesInTen) {
  const { card, hands } = makeCardWork(missesInTen);
  const run = (hand) => {
    const result = score(hand, card);
    return result.valid ? result.total : result.reason.lacks.length;
  };
  return { inputs: hands, run };
}

/** A ruleset that the first release had, beside that release on the same hands. */
function besideRelease(ruleset) {
  const then = `${RELEASE}, ${ruleset.id}`;
  const prepareThen = async () => {
    const release = await importRelease();
    const asReleased = release.rulesets.find(({ id }) => id === ruleset.id);
    return scoring(asReleased, completeHands(ruleset), release.score);
  };
  return [
    { name: then, prepare: prepareThen, needsRelease: true },
    { name: `score, ${ruleset.id}`, prepare: () => scoring(ruleset), against: [[then, 0.9], [HULE]] },
  ];
}

function prepareDistance() {
  const run = (hand) => {
    const { away, helps } = distance(hand, riichi);
    return away + helps.length;
  };
  return { inputs: makeUnfinished().map((tiles) => ({ tiles })), run };
}

function ranking(hands) {
  return { inputs: hands.map((tiles) => ({ tiles })), run: (hand) => closest(hand, american)[0].away };
}

export const CONTESTANTS = [
  // The headline, and the only comparison of like with like: the same game, on the same hands.
  { name: "score, riichi", prepare: () => scoring(riichi), against: [[HULE, 5]] },
  ...PEERS,
  ...[hkos, hongKongCasual, singapore, taiwaneseClub, taiwaneseClassic].flatMap(besideRelease),
  { name: "score, chinese-official", prepare: () => scoring(chineseOfficial), against: [[HULE, 4]] },
  { name: "score, malaysian", prepare: () => scoring(malaysian, malaysianHands()), against: [[HULE, 1]] },
  { name: "score, a card, 3 in 10 miss", prepare: () => scoringCard(3), against: [[HULE, 3]] },
  { name: "score, a card, all win", prepare: () => scoringCard(0), against: [[HULE]] },
  {
    name: "score, hkos with house rules",
    prepare: () => scoring(withHouseRules(hkos, HOUSE_RULES)),
    against: [["score, hkos"]],
  },
  {
    name: "score, hkos as unfrozen JSON",
    prepare: () => scoring(JSON.parse(JSON.stringify(hkos))),
    against: [["score, hkos"]],
  },
  {
    name: "waits, hkos",
    prepare: () => ({ inputs: makeDeals(4).map(toWaitingHand), run: (hand) => waits(hand, hkos).length }),
    against: [[TINGPAI]],
  },
  { name: "distance, riichi", prepare: prepareDistance, against: [[XIANGTING, 11]] },
  { name: "closest, a card", prepare: () => ranking(makeUnfinished()), against: [[XIANGTING, 5]] },
  { name: "closest, racks with jokers and flowers", prepare: () => ranking(makeRacks()), against: [[XIANGTING]] },
];
