// The fewest transfers that settle up.
//
// A group whose gains sum to zero settles within itself in one transfer fewer than it has parties. So the fewest
// transfers come from the most such groups. Finding those is NP-hard, and is done exactly for a roomful.

import type { Debt } from "../../types/game.js";

/** A player or the table. */
interface Party {
  name: string;
  /** Above zero it is owed this much; below, it owes. */
  gain: number;
}

/** The search takes 2^n steps. */
const MOST_SEARCHED = 12;

function splitIntoMostGroups(parties: readonly Party[]): Party[][] {
  // For each subset, as bits: its sum, the most zero-sum groups that it holds, and a member to take out to reach them.
  const sums = [0n];
  const groups = [0];
  const takeOut = [0];
  for (let subset = 1; subset < 1 << parties.length; subset++) {
    let best = -1;
    for (let member = 0; member < parties.length; member++) {
      if (subset & (1 << member) && (best < 0 || groups[subset ^ (1 << member)] > groups[subset ^ (1 << best)]))
        best = member;
    }
    const rest = subset ^ (1 << best);
    sums.push(sums[rest] + BigInt(parties[best].gain));
    groups.push(groups[rest] + (sums[subset] === 0n ? 1 : 0));
    takeOut.push(best);
  }
  const split: Party[][] = [];
  for (let subset = sums.length - 1; subset > 0; subset ^= 1 << takeOut[subset]) {
    if (sums[subset] === 0n) split.push([]);
    split[split.length - 1].push(parties[takeOut[subset]]);
  }
  return split;
}

/** Each transfer clears its payer or its payee, and the last clears both. */
function settleGroup(group: readonly Party[]): Debt[] {
  const payees = group.filter(({ gain }) => gain > 0).map((party) => ({ ...party }));
  const debts: Debt[] = [];
  let next = 0;
  for (const { name, gain } of group) {
    for (let owed = -gain; owed > 0; ) {
      const payee = payees[next];
      const amount = Math.min(owed, payee.gain);
      debts.push({ from: name, to: payee.name, amount });
      owed -= amount;
      payee.gain -= amount;
      if (payee.gain === 0) next++;
    }
  }
  return debts;
}

/** The gains sum to zero. The debts are sorted by payer and then payee, in the parties' order. */
export function listDebts(parties: readonly Party[]): Debt[] {
  const unsettled = parties.filter(({ gain }) => gain !== 0);
  if (unsettled.length > MOST_SEARCHED) return settleGroup(unsettled);
  const placeOf = (name: string): number => unsettled.findIndex((party) => party.name === name);
  return splitIntoMostGroups(unsettled)
    .flatMap(settleGroup)
    .sort((a, b) => placeOf(a.from) - placeOf(b.from) || placeOf(a.to) - placeOf(b.to));
}
