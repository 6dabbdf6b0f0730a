// Each contestant takes one hand from text to its full result, and returns a number that depends on that result.

import Majiang from "@kobalab/majiang-core";
import hk from "hk-mahjong";
import { score, waits } from "mahjong-scoring";
import { withHouseRules } from "mahjong-scoring/config";
import { hkos, hongKongCasual, singapore, taiwaneseClassic, taiwaneseClub } from "mahjong-scoring/rulesets";
import { toHand } from "../support/random-hands.js";
import { makeCardWork, makeDeals, toMajiang, toWaitingHand } from "./workloads.js";

/** hk-mahjong takes about fifty times as long as majiang-core, so it gets the first few hands only. */
const HK_MAHJONG_HANDS = 300;
const HK_SUITS = { m: "character", p: "dot", s: "bamboo", z: "honor" };

function scorer(name, ruleset, hands, against, target) {
  const run = (hand) => {
    const result = score(hand, ruleset);
    // Every hand is complete, so any other refusal would mean that less work was being timed.
    return (result.valid ? result : result.score).total;
  };
  return { name, inputs: hands, run, against, target };
}

function majiangContestants(deals) {
  const inputs = deals.map(toMajiang);
  const rule = Majiang.rule();
  const params = [0, 1, 2, 3].map((zhuangfeng) =>
    [0, 1, 2, 3].map((menfeng) => Majiang.Util.hule_param({ rule, zhuangfeng, menfeng })),
  );
  const hule = ({ text, discard, round, seat }) =>
    Majiang.Util.hule(Majiang.Shoupai.fromString(text), discard, params[round][seat]).defen;
  const tingpai = ({ waiting }) => Majiang.Util.tingpai(Majiang.Shoupai.fromString(waiting)).length;
  return [
    { name: "majiang-core hule", inputs, run: hule },
    { name: "majiang-core tingpai", inputs, run: tingpai },
  ];
}

function hkMahjongContestant(deals) {
  const tile = ([digit, suit]) => new hk.Tile({ suit: HK_SUITS[suit], value: Number(digit) });
  const run = ({ concealed, melds }) => {
    const hand = new hk.Hand({
      tiles: concealed.map(tile),
      melds: melds.map(({ tiles }) => new hk.Meld(tiles.map(tile))),
    });
    const splits = new hk.ExplorerOfWinningPermutations(hand).getWinningPermutations();
    return Math.max(0, ...splits.map((split) => Number(hk.FaanCalculator.calculate(split).value) || 0));
  };
  return { name: "hk-mahjong", inputs: deals.slice(0, HK_MAHJONG_HANDS), run, against: "majiang-core hule" };
}

export function listContestants() {
  const deals = makeDeals(4);
  // Through JSON, as a server would get them: strings that were built by joining are slower to read.
  const asSent = (hands) => JSON.parse(JSON.stringify(hands));
  const fourteen = asSent(deals.map(toHand));
  const seventeen = asSent(makeDeals(5).map(toHand));
  const { card, hands: onCard, concreteHands } = makeCardWork();
  const house = withHouseRules(hkos, {
    variants: ["half-spicy"],
    cap: 10,
    stake: 50,
    patterns: { "mixed-terminals": true, "all-pungs": 4 },
  });
  const hule = "majiang-core hule";
  return [
    ...majiangContestants(deals).map((contestant) => ({ ...contestant, inputs: asSent(contestant.inputs) })),
    hkMahjongContestant(deals),
    scorer("score, hkos", hkos, fourteen, hule, 10),
    scorer("score, hkos with house rules", house, fourteen, "score, hkos", 0.9),
    scorer("score, hong-kong-casual", hongKongCasual, fourteen, hule, 10),
    scorer("score, singapore", singapore, fourteen, hule, 10),
    scorer("score, taiwanese-club", taiwaneseClub, seventeen, hule, 4),
    scorer("score, taiwanese-classic", taiwaneseClassic, seventeen, hule, 4),
    scorer(`score, a card of ${concreteHands} hands`, card, asSent(onCard), hule, 4),
    scorer("score, hkos as unfrozen JSON", asSent(hkos), fourteen, "score, hkos"),
    {
      name: "waits, hkos",
      inputs: asSent(deals.map(toWaitingHand)),
      run: (hand) => waits(hand, hkos).length,
      against: "majiang-core tingpai",
      target: 5,
    },
  ];
}
