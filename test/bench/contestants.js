// Who is timed. To add a contestant, add an entry to the list at the end:
//
//   name     what the table shows, and what `npm run bench -- speed WORD` looks in
//   prepare  returns `inputs` and `run`, and is called only if the contestant runs. `run` takes one input from text to
//            its full result, and returns a number that depends on that result
//   against  the name of the contestant whose speed is the yardstick for this one

import { claims, closest, distance, score, waits } from "mahjong-scoring";
import { withHouseRules } from "mahjong-scoring/config";
import { american, hkos, malaysian, riichi, rulesets } from "mahjong-scoring/rulesets";
import { toHand } from "../support/random-hands.js";
import { malaysianHands } from "./jokers.js";
import { ALLOW_HULE, HULE, PEERS, TINGPAI, XIANGTING } from "./peers.js";
import {
  completeHands,
  makeCardOffers,
  makeCardWork,
  makeDeals,
  makeOffers,
  makeRacks,
  makeUnfinished,
  toWaitingHand,
} from "./workloads.js";

const HOUSE_RULES = {
  variants: ["half-spicy"],
  cap: 10,
  stake: 50,
  patterns: { "mixed-terminals": true, "all-pungs": 4 },
};

/** Every hand is complete, so a refusal with no score throws: it would mean that less work was being timed. */
function scoring(ruleset, inputs = completeHands(ruleset)) {
  const run = (hand) => {
    const result = score(hand, ruleset);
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

function claiming(ruleset, inputs) {
  const run = ({ hand, offer }) => {
    const { win, melds } = claims(hand, ruleset, offer);
    return Number(win) + melds.length;
  };
  return { inputs, run };
}

function prepareClaims() {
  const toOffer = (deal) => ({ hand: toWaitingHand(deal), offer: { tile: deal.winningTile, from: toHand(deal).from } });
  return claiming(riichi, makeOffers().map(toOffer));
}

function prepareCardClaims() {
  const { card, offers } = makeCardOffers();
  return claiming(card, offers);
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
  ...PEERS,
  ...rulesets
    .filter((ruleset) => !ruleset.card)
    .map((ruleset) => ({
      name: `score, ${ruleset.id}`,
      prepare: () => scoring(ruleset, ruleset === malaysian ? malaysianHands() : completeHands(ruleset)),
      against: HULE,
    })),
  { name: "score, a card, 3 in 10 miss", prepare: () => scoringCard(3), against: HULE },
  { name: "score, a card, all win", prepare: () => scoringCard(0), against: HULE },
  {
    name: "score, hkos with house rules",
    prepare: () => scoring(withHouseRules(hkos, HOUSE_RULES)),
    against: "score, hkos",
  },
  {
    name: "score, hkos as unfrozen JSON",
    prepare: () => scoring(JSON.parse(JSON.stringify(hkos))),
    against: "score, hkos",
  },
  { name: "claims, riichi", prepare: prepareClaims, against: ALLOW_HULE },
  { name: "claims, a card", prepare: prepareCardClaims, against: ALLOW_HULE },
  {
    name: "waits, hkos",
    prepare: () => ({ inputs: makeDeals(4).map(toWaitingHand), run: (hand) => waits(hand, hkos).length }),
    against: TINGPAI,
  },
  { name: "distance, riichi", prepare: prepareDistance, against: XIANGTING },
  { name: "closest, a card", prepare: () => ranking(makeUnfinished()), against: XIANGTING },
  { name: "closest, racks with jokers and flowers", prepare: () => ranking(makeRacks()), against: XIANGTING },
];
