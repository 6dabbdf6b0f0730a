// Keys of a ruleset's payments that make no sense together, or without some other part.

import type { Ruleset } from "../types/ruleset.js";
import { type Fault, faultsAt } from "./faults.js";

/** By the number of players. One, two or three ready players of four share with 3, 4 or 3 pairings. */
const PAIRINGS: Readonly<Record<number, number>> = { 2: 1, 3: 2, 4: 12 };

/** Each is another answer to who pays for the table. */
const AGAINST_PAR = ["discarderPaysAll", "halfLiability", "partialLiability", "sharedLiability"] as const;

export function paymentFaults({ payments, fu, cap, limit, play }: Ruleset): Fault[] {
  const { timesFu, tiers = [], falseWin, terminalDiscards, notReady = 0, readyDeposit, draw } = payments;
  const needsFu = (total: number | undefined): [boolean | undefined, string] => [
    timesFu && total !== undefined && !tiers.some(({ from }) => total >= from),
    "This total has no fu to be priced by. Give one that reaches a tier.",
  ];
  const pairings = PAIRINGS[play?.players ?? 4];
  const penalty = falseWin && "total" in falseWin ? falseWin.total : undefined;
  return [
    ...faultsAt(["payments", "timesFu"], [timesFu && !fu, "timesFu needs the ruleset to have fu."]),
    ...faultsAt(
      ["payments", "tiers"],
      [
        tiers.some(({ from }, place) => place > 0 && from <= tiers[place - 1].from),
        "List the tiers from the lowest total up.",
      ],
    ),
    ...faultsAt(["payments", "falseWin"], needsFu(penalty === "limit" ? (cap ?? limit) : penalty)),
    ...faultsAt(["payments", "terminalDiscards"], needsFu(terminalDiscards)),
    ...faultsAt(
      ["payments", "notReady"],
      [notReady === "best-wait" && timesFu, '"best-wait" prices a bare total, so it cannot go with timesFu.'],
      [
        notReady !== "best-wait" && notReady % pairings !== 0,
        `Give a multiple of ${pairings}, so that it can always be shared equally.`,
      ],
    ),
    ...faultsAt(
      ["payments", "par"],
      [
        payments.par !== undefined && AGAINST_PAR.some((key) => payments[key]),
        `par cannot go with any of ${AGAINST_PAR.join(", ")}.`,
      ],
    ),
    ...faultsAt(
      ["payments", "draw"],
      [readyDeposit !== undefined && draw !== undefined, "A table has one kind of deposit. Keep draw or readyDeposit."],
    ),
  ];
}
