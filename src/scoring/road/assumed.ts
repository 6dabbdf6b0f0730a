// A feeder, the last kong and the indicators are claims: what nobody claims is not paid. A win lists those that it was not
// told and that could have changed its money.

import type { Rules } from "../../compile/rules.js";
import type { CheckedHand } from "../../hand/check.js";
import { ofEvent } from "../../hand/features/circumstances.js";
import { MOST_HITS } from "../../language/test.js";
import { findLiability, type Liability, type Supposed } from "../../payments/liability.js";
import { paysTheSame } from "../../payments/settlement.js";
import { NO_TILE } from "../../tiles/tile.js";
import { leftOf, NO_SEAT, othersThan } from "../../tiles/wind.js";
import type { Settlement } from "../../types/result.js";
import { type Candidate, fuOf } from "./candidates.js";
import { settleCandidate } from "./price.js";

interface Paid {
  best: Candidate;
  candidates: readonly Candidate[];
  liability: Liability;
  settlement: Settlement;
}

function changesMoney(supposed: Supposed, { best, candidates, settlement }: Paid, rules: Rules): boolean {
  const liability = findLiability(best.reading, candidates, rules.liability, supposed);
  return !paysTheSame(settleCandidate(best, liability, rules), settlement);
}

function feederMatters(paid: Paid, rules: Rules): boolean {
  if (!paid.liability.feederUnknown) return false;
  const { seat, lastKong } = paid.best.reading.hand.context;
  const { players } = rules.setup.seats;
  return othersThan(seat, players).some((other) =>
    changesMoney({ lastKong, feederOf: ({ kind }) => (kind === "chow" ? leftOf(seat, players) : other) }, paid, rules),
  );
}

function lastKongMatters(paid: Paid, rules: Rules): boolean {
  const { melds, hand } = paid.best.reading;
  if (paid.liability.liable.length === 0 || hand.context.lastKong !== NO_TILE) return false;
  return melds.some(({ added, tile }) => added && changesMoney({ lastKong: tile }, paid, rules));
}

/** One, and one for each kong. That of a claimed kong is turned only after the next discard, so a win may come first. */
function countTurnedUp({ holding, context, circumstances }: CheckedHand): number {
  if (holding.melds.length === 0) return 1;
  const kongs = holding.melds.filter(({ kind }) => kind === "kong");
  const mayBeLast = kongs.filter(({ tile, added }, place) =>
    context.lastKong === NO_TILE ? added || place === kongs.length - 1 : tile === context.lastKong,
  );
  const comesFirst = circumstances & ofEvent("kong-replacement") && mayBeLast.some(({ claimed }) => claimed);
  return 1 + kongs.length - Number(comesFirst);
}

/** False for a hand that is already paid all that more points could bring it. */
function couldBePaidMore({ best, candidates }: Paid, rules: Rules): boolean {
  const { total } = best.tally;
  const top = rules.cap ?? total + MOST_HITS;
  const { selfDraw, discarder, others } = rules.prices;
  const fu = fuOf(best, rules)?.fu ?? 0;
  const prices = best.reading.hand.from === NO_SEAT ? [selfDraw] : [discarder, others];
  return (
    total < top &&
    candidates.some(({ tally }) => tally.legal && !tally.exclusive) &&
    prices.some((price) => price(top, fu) !== price(total, fu))
  );
}

function listUnseenIndicators(paid: Paid, rules: Rules): string[] {
  const { hand } = paid.best.reading;
  const { indicators, hiddenIndicators, indicatorsGiven, hiddenIndicatorsGiven } = hand.context;
  const lacks = (given: boolean, { length }: readonly unknown[], mark: string): boolean =>
    (!given || (length > 0 && length < countTurnedUp(hand))) &&
    rules.marks.includes(mark) &&
    couldBePaidMore(paid, rules);
  const unseen = lacks(indicatorsGiven, indicators, "indicated") ? ["indicators"] : [];
  const isReady = hand.circumstances & ofEvent("declared-ready");
  if (isReady && lacks(hiddenIndicatorsGiven, hiddenIndicators, "hidden-indicated")) unseen.push("hiddenIndicators");
  return unseen;
}

export function listAssumed(paid: Paid, rules: Rules): string[] {
  const assumed = feederMatters(paid, rules) ? ["feeder"] : [];
  if (lastKongMatters(paid, rules)) assumed.push("lastKong");
  return rules.supply.indicators ? assumed.concat(listUnseenIndicators(paid, rules)) : assumed;
}
