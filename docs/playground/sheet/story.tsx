// What an entry says happened, with all that explains its money.

import {
  type DrawEntry,
  type Entry,
  type HistoryItem,
  type Win,
  type WinEntry,
  type Winner,
  waits,
} from "mahjong-scoring";
import type { VNode } from "preact";
import { worthOf } from "../result/verdict.js";
import { CardLine } from "../rules/card-line.js";
import { attempt } from "../state/attempt.js";
import { lineOf, patternName } from "../state/patterns.js";
import type { Table } from "../state/table.js";
import { names } from "../words/locale.js";
import { listed } from "../words/names.js";
import { HandPicture } from "./hand-picture.js";
import { type Line, nameAt, seatingOf } from "./model/books.js";
import type { HandSoFar } from "./model/hand-so-far.js";
import { countsOf } from "./model/hands.js";
import { WALL } from "./model/sheet.js";
import { causeName, partyName, payeeName, say } from "./words.js";

interface Setting {
  table: Table;
  soFar: HandSoFar;
  /** Left out for an entry that does not fit, which is told as it was written. */
  item?: HistoryItem;
}

interface Passage {
  headline: string;
  facts?: readonly (string | false | 0 | undefined)[];
  cardLine?: string;
  hand?: Parameters<typeof HandPicture>[0]["hand"];
}

type Paid = Exclude<HistoryItem["results"][number], { valid: false }>;

const times = (name: string, count = 1): string => (count > 1 ? `${name} ×${count}` : name);
const sum = (items: readonly { amount: number }[]): number => items.reduce((total, { amount }) => total + amount, 0);

function winnerPassage(
  winner: Winner,
  { from }: WinEntry,
  paid: Paid | undefined,
  { table, soFar, item }: Setting,
): Passage {
  const { about } = table;
  const scored = paid && "patterns" in paid ? paid : undefined;
  const typed = "total" in winner ? winner : undefined;
  const { total, fu, jokerless, multiplier = 1 } = scored ?? typed ?? {};
  const counts =
    scored?.patterns.map(({ id, count }) => [id, count] as const) ??
    Object.entries("patterns" in winner ? countsOf(winner.patterns) : {});
  // Some rules call every discarder liable, though a small hand is paid by all alike.
  const isSharedAlike =
    paid &&
    paid.payments.length > 1 &&
    paid.payments.every(({ amount }) => amount === paid.payments[0].amount) &&
    about.par;
  const liable = item && !isSharedAlike && nameAt(seatingOf(item), paid?.liable);
  const counters = sum(paid?.payments.filter(({ kind }) => kind === "counters") ?? []);
  const taken = sum(paid?.pot ?? []);
  const dealerExtra = paid?.payments.find((payment) => payment.dealerExtra)?.dealerExtra;
  const cap = about.patterns.some(({ displaces }) => displaces) ? null : about.cap;
  const capped = scored
    ? scored.uncapped > scored.total && scored.total
    : typed && cap !== null && typed.total > cap && cap;
  const blanks = {
    who: winner.player,
    worth: total === undefined ? say.aHand : worthOf({ total, fu, unit: about.unit }),
  };
  return {
    headline: from === WALL ? say.selfDraws(blanks) : say.winsFrom({ ...blanks, from }),
    facts: [
      listed(counts.map(([id, count]) => times(patternName(id, table), count))),
      about.tiers?.find(({ id }) => id === paid?.tier)?.name,
      capped && say.capped({ worth: worthOf({ total: capped, unit: about.unit }) }),
      soFar.ready.includes(winner.player) && names().events["declared-ready"],
      jokerless && say.jokerless,
      multiplier > 1 && say.multiplied({ by: multiplier }),
      dealerExtra && say.dealerExtra({ worth: worthOf({ total: dealerExtra, unit: table.about.unit }) }),
      liable &&
        (typed?.liableTotal
          ? say.liableFor({ who: liable, worth: worthOf({ total: typed.liableTotal, unit: table.about.unit }) })
          : say.liable({ who: liable })),
      counters && say.counters({ amount: counters }),
      taken && say.takes({ amount: taken }),
    ],
    cardLine: counts.map(([id]) => lineOf(id, table.ruleset)).find(Boolean),
    hand: "hand" in winner ? ((scored as Win | undefined) ?? winner.hand) : undefined,
  };
}

/** The worth of the best wait, or undefined for a hand that is not ready. */
function bestWaitOf(waiting: NonNullable<DrawEntry["hands"]>[number], { table, item }: Setting): number | undefined {
  if ("total" in waiting) return Math.min(waiting.total, table.about.cap ?? Infinity);
  const hand = { ...waiting.hand, seat: item?.seats[waiting.player] ?? "east", round: item?.round };
  const totals = attempt(() => waits(hand, table.ruleset)).value?.flatMap(({ onDiscard }) =>
    onDiscard.valid ? [onDiscard.total] : [],
  );
  return totals?.length ? Math.max(...totals) : undefined;
}

function refunds(losers: readonly string[], { table, soFar }: Setting): string | false {
  const who = losers.filter((name) => soFar.earners.includes(name));
  return table.about.notReady === "best-wait" && who.length > 0 && say.returnsKongs({ who: listed(who) });
}

function drawPassages(entry: DrawEntry, setting: Setting): Passage[] {
  const { table, soFar, item } = setting;
  if (entry.aborted) return [{ headline: say.aborted }];
  const hands = (entry.hands ?? []).map((waiting) => ({ waiting, best: bestWaitOf(waiting, setting) }));
  const ready = [
    ...soFar.ready,
    ...(entry.ready ?? []),
    ...hands.flatMap(({ waiting, best }) => (best === undefined ? [] : [waiting.player])),
  ];
  const notReady = Object.keys(item?.seats ?? {}).filter((name) => !ready.includes(name) && !soFar.out.includes(name));
  const kitty = -Object.values(item?.net ?? {}).reduce((total, net) => total + net, 0);
  const facts = [
    ready.length > 0
      ? say.wereReady({ who: listed([...new Set(ready)]) })
      : table.about.notReady !== undefined && say.noneReady,
    entry.terminalDiscards?.length && `${names().paymentKinds["terminal-discards"]}: ${listed(entry.terminalDiscards)}`,
    entry.kong && say.kongMade,
    refunds(notReady, setting),
    kitty > 0 && say.putOnTable({ amount: kitty }),
  ];
  return [
    { headline: say.nobodyWins, facts },
    ...hands.map(({ waiting, best }) => ({
      headline:
        best === undefined
          ? say.isNotReady({ who: waiting.player })
          : say.waitsFor({ who: waiting.player, worth: worthOf({ total: best, unit: table.about.unit }) }),
      hand: "hand" in waiting ? waiting.hand : undefined,
    })),
  ];
}

function passagesOf(entry: Entry, setting: Setting): Passage[] {
  const { table, item } = setting;
  switch (entry.type) {
    case "win":
      return entry.winners.map((winner, place) =>
        winnerPassage(winner, entry, item?.results[place] as Paid | undefined, setting),
      );
    case "draw":
      return drawPassages(entry, setting);
    case "false-win": {
      const facts = [
        entry.from !== WALL && say.onTileOf({ who: entry.from }),
        entry.cause && causeName(entry.cause),
        refunds([entry.player], setting),
      ];
      return [{ headline: say.falseWin({ who: entry.player }), facts }];
    }
    case "instant": {
      const name = table.about.instantPayments.find(({ id }) => id === entry.kind)?.name ?? entry.kind;
      const facts = [entry.from && say.fedBy({ who: entry.from }), entry.dealt && say.dealt];
      return [{ headline: say.isPaidFor({ who: entry.player, what: times(name, entry.count) }), facts }];
    }
    case "ready":
      return [
        {
          headline: say.declares({ who: entry.player }),
          facts: [table.about.readyDeposit && say.putOnTable({ amount: table.about.readyDeposit })],
        },
      ];
    case "transfer":
    case "paid":
      return [
        { headline: say[entry.type]({ from: partyName(entry.from), to: payeeName(entry.to), amount: entry.amount }) },
      ];
    case "new-game": {
      const leftovers = Object.values(item?.net ?? {}).some(Boolean);
      return [{ headline: say.newGame, facts: [entry.players && listed(entry.players), leftovers && say.leftovers] }];
    }
  }
}

export function Story({ line: { entry, item }, table, soFar }: { line: Line } & Omit<Setting, "item">): VNode {
  const asides = [
    entry.type === "win" && entry.east && say.satEast({ who: entry.east }),
    entry.type !== "paid" &&
      entry.type !== "transfer" &&
      entry.type !== "new-game" &&
      soFar.out.length > 0 &&
      `${names().fields.out}: ${listed(soFar.out)}`,
    entry.agreed && say.asAgreed,
    entry.note,
  ].filter(Boolean);
  return (
    <div class="story">
      {passagesOf(entry, { table, soFar, item }).map(({ headline, facts = [], cardLine, hand }, place) => (
        <div key={place}>
          <p class="headline">{headline}</p>
          {facts.some(Boolean) && <p class="facts">{facts.filter(Boolean).join(" · ")}</p>}
          {cardLine && <CardLine text={cardLine} />}
          {hand && <HandPicture hand={hand} />}
        </div>
      ))}
      {asides.length > 0 && <p class="facts">{asides.join(" · ")}</p>}
    </div>
  );
}
