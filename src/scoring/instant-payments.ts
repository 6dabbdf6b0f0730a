import { refuse } from "../errors/scoring-error.js";
import type { Hand, Tiles } from "../format/hand.js";
import type { Settlement } from "../format/result.js";
import type { Ruleset } from "../format/ruleset.js";
import type { CheckedHand } from "../hand/check.js";
import { checkSeats, impossible } from "../hand/context.js";
import { isLeftOut, readObject, readTilesField } from "../hand/fields.js";
import { KONG, type TileGroup } from "../hand/group.js";
import { checkHolding, checkInSet } from "../hand/holding.js";
import { readHandInPlay } from "../hand/read.js";
import { traitsOf } from "../hand/traits.js";
import { earnedBy } from "../payments/instant.js";
import { newLedger, pay, settlementOf } from "../payments/settlement.js";
import { readFlat } from "../tiles/read-text.js";
import { NO_TILE } from "../tiles/tile.js";
import { BONUS_BITS, setOf } from "../tiles/tile-set.js";
import { NO_SEAT, othersThan } from "../tiles/wind.js";
import type { Rules } from "./compile.js";
import { rulesOf } from "./rules-of.js";

/** A player's melds and bonus tiles during play. */
export interface TilesInPlay extends Pick<Hand, "seat" | "melds" | "bonus" | "round" | "dealer" | "dealerStreak"> {
  /** Melds in brackets. Concealed tiles may be given too. */
  tiles?: Tiles;
  /** The bonus tiles that were in the hand as dealt. */
  dealt?: Tiles;
}

/** Options of {@link instantPayments}. */
export interface InstantOptions {
  /** The same player's tiles at the last call. What they had earned is not paid again. */
  before?: TilesInPlay;
}

const FIELDS: ReadonlySet<string> = new Set([
  "seat",
  "tiles",
  "melds",
  "bonus",
  "dealt",
  "round",
  "dealer",
  "dealerStreak",
]);
const LOST =
  "before has more than the player holds now. Give all their kongs, bonus and dealt tiles, not only the new ones.";
const OPTIONS: ReadonlySet<string> = new Set(["before"]);

interface Earnings {
  hand: CheckedHand;
  /** What each opponent owes under each rule, in the ruleset's order. */
  earned: number[];
}

/** Kongs and bonus tiles are never given up, so one that is gone means that only the new ones were passed. */
function checkGrowth({ holding: then, table }: CheckedHand, { holding: now, table: { seat } }: CheckedHand): void {
  if (table.seat !== seat)
    impossible("before", "before has another seat. Give the same player's tiles at the last call.");
  const isGone = ({ tile, traits }: TileGroup): boolean =>
    (traits & KONG) !== 0 && !now.melds.some((meld) => meld.tile === tile && meld.traits & KONG);
  if (then.other & ~now.other & BONUS_BITS || then.melds.some(isGone)) impossible("before", LOST);
}

function listEarnings(input: unknown, name: string, rules: Rules, now?: TilesInPlay): Earnings {
  const { equipment, source } = rules;
  const fields = readObject(input, name, FIELDS);
  const written = readHandInPlay({
    round: now?.round,
    dealer: now?.dealer,
    dealerStreak: now?.dealerStreak,
    ...fields,
  });
  const dealt = readFlat(readTilesField(fields.dealt ?? "", "dealt"), "dealt").map((tile) =>
    checkInSet(tile, "dealt", equipment),
  );
  const holding = checkHolding(written, equipment);
  const [have, need] = [holding.size, equipment.handSize];
  if (have > need)
    refuse(
      "wrong-tile-count",
      `The player has ${have} tiles, and a hand holds at most ${need}. Look for a meld entered twice.`,
      { have, need },
    );
  checkSeats(written, holding, equipment);
  const { table } = written;
  const hand: CheckedHand = {
    holding,
    winningTile: NO_TILE,
    flowerWin: false,
    from: NO_SEAT,
    table,
    traits: traitsOf(holding, table, NO_SEAT),
    waits: [],
  };
  return {
    hand,
    earned: Object.values(source.payments.instant ?? {}).map((rule) => earnedBy(rule, hand, setOf(dealt), rules)),
  };
}

/** What a player's kongs and bonus tiles have earned during play. This is never part of `score`. */
export function instantPayments(holding: TilesInPlay, ruleset: Ruleset, options?: InstantOptions): Settlement {
  const rules = rulesOf(ruleset);
  const { before } = readObject(options ?? {}, "options", OPTIONS);
  const { hand, earned } = listEarnings(holding, "holding", rules);
  const { seat } = hand.table;
  const earlier = isLeftOut(before) ? undefined : listEarnings(before, "before", rules, holding);
  if (earlier) checkGrowth(earlier.hand, hand);
  const { instant = {}, instantMultiplier = 1 } = rules.source.payments;
  const ledger = newLedger();
  for (const [index, kind] of Object.keys(instant).entries()) {
    const amount = (earned[index] - (earlier?.earned[index] ?? 0)) * instantMultiplier * rules.prices.stake;
    if (amount < 0) impossible("before", LOST);
    for (const other of othersThan(seat)) pay(ledger, other, seat, amount, kind);
  }
  return settlementOf(ledger);
}
