// Who pays what: for a win, a false win, and during play.

import { falseWin, type PayoutRow, type Ruleset, type RulesetDescription, settle } from "mahjong-scoring";
import { code, english, section, sentences, table } from "./markdown.js";

const PAID_BY = { feeder: "all paid by the feeder", "feeder-alone": "from the feeder alone" } as const;

function payoutTable({ payoutTable: totals, tiers = [] }: RulesetDescription): string[] {
  const beyond = tiers.map(({ payout }) => payout).filter(({ total }) => totals.every((row) => row.total < total));
  const rows = [...totals, ...beyond];
  const columns: [string, (row: PayoutRow) => string | number | undefined][] = [
    ["Total", ({ total, fu }) => (fu ? `${total}, at ${fu} fu` : total)],
    ["Tier", ({ tier }) => tier],
    ["Discarder pays", ({ discarder }) => discarder],
    ["Each other pays", ({ others }) => others],
    [
      "Self-draw, each pays",
      ({ selfDraw, dealer }) => (dealer ? `${selfDraw}, the dealer ${dealer.paysSelfDraw}` : selfDraw),
    ],
    ["Dealer wins, discarder pays", ({ dealer }) => dealer?.fromDiscarder],
    ["Dealer's self-draw, each pays", ({ dealer }) => dealer?.fromEach],
  ];
  const used = columns.filter(([, cell]) => rows.some((row) => cell(row) !== undefined));
  return table(
    used.map(([title]) => title),
    rows.map((row) => used.map(([, cell]) => cell(row) ?? "")),
  );
}

function writeFalseWin(ruleset: Ruleset): string {
  const [{ net }, incomplete] = (["below-minimum", "not-a-winning-hand"] as const).map((cause) =>
    falseWin({ seat: "south", from: "west", cause }, ruleset),
  );
  if (net.east !== incomplete.net.east)
    return `A false win pays each other player ${net.east} if the hand is below the minimum, and ${incomplete.net.east} if it is not complete.`;
  if (net.south === 0) return "A false win costs nothing.";
  if (net.west === net.east) return `A false win pays each other player ${net.east}.`;
  return ruleset.payments.dealerTimes
    ? `A false win pays the dealer ${net.east} and each other player ${net.west}. The dealer's own pays each ${net.east}.`
    : `A false win on a discard pays the discarder ${net.west} and each other player ${net.east}.`;
}

/** The lowest totals would not show the par at work. */
function parTotals(par: number, cap: number | null, ruleset: Ruleset): PayoutRow[] {
  return [1, par, par + 1, 2 * par, 4 * par, cap ?? 8 * par].map((total) => {
    const [{ net }, drawn] = (["west", "wall"] as const).map((from) => settle({ total, seat: "south", from }, ruleset));
    return { total, discarder: -net.west, others: -net.east, selfDraw: -drawn.net.east };
  });
}

export function paymentSection(described: RulesetDescription, ruleset: Ruleset): string[] {
  const { instantPayments, liability, needsFu, counter, readyDeposit, jokerless, par, players } = described;
  const {
    rate,
    tiers = [],
    dealerExtra,
    roundUpTo,
    jokerlessExcept,
    halfLiability,
    selfDrawBonus,
    missingShare,
  } = ruleset.payments;
  return section("Payments", [
    ...payoutTable(
      par === undefined ? described : { ...described, payoutTable: parTotals(par, described.cap, ruleset) },
    ),
    sentences(
      needsFu &&
        "start" in rate &&
        `Below the tiers, the rate is the fu × ${rate.start}, doubled for each ${described.unit}${rate.doublesAfter > 0 ? ` past ${rate.doublesAfter}` : ""}.`,
      ...tiers.map(
        ({ id, name = id, fromRate }) =>
          fromRate !== undefined && `A rate of ${fromRate} or more is a ${english(name)} too.`,
      ),
      par !== undefined &&
        `On a discard, the other losers pay at most the par of ${par}, and the discarder pays the rest. A hand's \`liable\` names another player to pay that rest, or with \`nobody\` has each pay the total.`,
      selfDrawBonus !== undefined && `A self-draw's payments include a bonus of ${selfDrawBonus} each.`,
      players < 4 &&
        missingShare === "discarder" &&
        "A discarder pays as much as at a table of four. On a self-draw, the empty seat's share is lost.",
      roundUpTo !== undefined && `Each payment is rounded up to a multiple of ${roundUpTo}.`,
      dealerExtra &&
        `A payment that the dealer makes or receives adds ${dealerExtra.perStreak}n + ${dealerExtra.base} to the total, for a streak of n.`,
      jokerless !== undefined &&
        `A hand with no joker multiplies every payment by ${jokerless}, except in ${jokerlessExcept?.join(", ")}.`,
      counter !== undefined && `Each counter costs each opponent ${counter}, and a discarder pays for them all.`,
      readyDeposit !== undefined && `Declaring ready puts ${readyDeposit} on the table, which the next winner takes.`,
      halfLiability && "On another player's discard, a liable player and the discarder pay half each.",
      writeFalseWin(ruleset),
    ),
    ...table(
      ["Liability rule", "Who pays for the table"],
      liability.map(({ id, description }) => [code(id), description]),
    ),
    ...table(
      ["Instant payment", "Name", "From each opponent", "Basis"],
      instantPayments.map(({ id, name, amount, paidBy, dealt, basis = "" }) => [
        code(id),
        name,
        [amount, paidBy && PAID_BY[paidBy], dealt && `×${dealt} if dealt`].filter(Boolean).join(", "),
        basis,
      ]),
    ),
  ]);
}
