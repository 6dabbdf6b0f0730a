import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import { type CheckedHand, checkHandInPlay } from "../hand/check.js";
import type { TileGroup } from "../hand/group.js";
import { checkInSet } from "../hand/in-set.js";
import { notationOf, readHandInPlay } from "../hand/read.js";
import { impossible } from "../hand/seats.js";
import { badField, isLeftOut, readObject } from "../input/fields.js";
import { owedUnder } from "../payments/instant.js";
import { settlementOf, transfer } from "../payments/settlement.js";
import { inAnyRound } from "../scoring/left-out.js";
import { addTo, countOf, noCounts } from "../tiles/counts.js";
import { readTileList } from "../tiles/notation/fields.js";
import { NO_TILE } from "../tiles/tile.js";
import { BONUS_TILES } from "../tiles/tile-set.js";
import { WINDS } from "../tiles/wind.js";
import type { Hand, Tiles } from "../types/hand.js";
import type { Settlement } from "../types/result.js";
import type { Ruleset } from "../types/ruleset.js";
import { type InstantByKind, payByKind, withKindNames } from "./instant-by-kind.js";

/** A player's melds and bonus tiles during play. */
export interface TilesInPlay
  extends Pick<Hand, "seat" | "melds" | "bonus" | "round" | "dealer" | "dealerStreak" | "out"> {
  /** Melds in brackets. Concealed tiles may be given too. */
  tiles?: Tiles;
  /** The bonus tiles that were in the hand as dealt. */
  dealt?: Tiles;
  /** The table pays this as written: a round that was left out is east, and is not asked for. */
  agreed?: boolean;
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
  "out",
  "agreed",
]);
const LOST =
  "before has more than the player holds now. Give all their kongs, bonus and dealt tiles, not only the new ones.";
const OPTIONS: ReadonlySet<string> = new Set(["before"]);

interface Earnings {
  hand: CheckedHand;
  /** Under each rule, in the ruleset's order, what each seat owes. */
  owed: number[][];
}

/** Kongs and bonus tiles are never given up, so one that is gone means that only the new ones were passed. */
function checkGrowth({ holding: then, context }: CheckedHand, { holding: now, context: { seat } }: CheckedHand): void {
  if (context.seat !== seat)
    impossible("before", "other-player", "before has another seat. Give the same player's tiles at the last call.");
  const isGone = ({ tile, kind }: TileGroup): boolean =>
    kind === "kong" && !now.melds.some((meld) => meld.tile === tile && meld.kind === kind);
  const lostBonus = BONUS_TILES.list().some((tile) => countOf(then.all, tile) > countOf(now.all, tile));
  if (lostBonus || then.melds.some(isGone)) impossible("before", "tiles-lost", LOST);
}

/** What the player held before was held in the same round, under the same dealer, as `now`. Only those who are still in pay. */
function listEarnings(input: unknown, name: string, { setup, supply, instant }: Rules, now?: TilesInPlay): Earnings {
  const fields = readObject(input, name, FIELDS);
  const written = readHandInPlay(
    {
      round: now?.round,
      dealer: now?.dealer,
      dealerStreak: now?.dealerStreak,
      ...fields,
      ...(now && { out: now.out }),
    },
    notationOf(supply),
  );
  const dealt = noCounts();
  for (const tile of readTileList(fields.dealt, "dealt", notationOf(supply))) {
    checkInSet(tile, "dealt", supply);
    const bonus = supply.bonusAs[tile];
    if (bonus !== NO_TILE && countOf(dealt, bonus) < supply.copies[bonus]) addTo(dealt, bonus, 1);
  }
  const hand = checkHandInPlay(written, setup);
  return { hand, owed: instant.map((rule) => owedUnder(rule, hand, dealt, setup.seats.players)) };
}

function isByKind(holding: TilesInPlay | InstantByKind): holding is InstantByKind {
  return !isLeftOut((holding as Partial<InstantByKind> | undefined)?.kind);
}

/**
 * What a player's kongs and bonus tiles have earned during play, or with `kind` one such payment with no tiles.
 * This is never part of `score`.
 */
export function instantPayments(
  holding: TilesInPlay | InstantByKind,
  ruleset: Ruleset,
  options?: InstantOptions,
): Settlement {
  const rules = rulesOf(ruleset);
  const { before } = readObject(options ?? {}, "options", OPTIONS);
  if (isByKind(holding)) {
    if (!isLeftOut(before))
      badField("before", "before goes with tiles, and a kind pays only what is new. Leave it out.");
    return payByKind(holding, rules);
  }
  const { round, agreed } = readObject(holding, "holding", FIELDS);
  if (!isLeftOut(round) || agreed === true || !rules.instant.some(({ each }) => each.usesRound))
    return payForTiles(holding, before, rules);
  return inAnyRound((each) => payForTiles({ ...holding, round: WINDS[each] }, before, rules)).answer;
}

function payForTiles(holding: TilesInPlay, before: unknown, rules: Rules): Settlement {
  const { hand, owed } = listEarnings(holding, "holding", rules);
  const earlier = isLeftOut(before) ? undefined : listEarnings(before, "before", rules, holding);
  if (earlier) checkGrowth(earlier.hand, hand);
  const { instantMultiplier, stake } = rules.prices;
  const transfers = rules.instant.flatMap(({ id: kind }, rule) =>
    owed[rule].map((sum, payer) => {
      const amount = sum - (earlier?.owed[rule][payer] ?? 0);
      if (amount < 0) impossible("before", "tiles-lost", LOST);
      return transfer(payer, hand.context.seat, amount * instantMultiplier * stake, kind);
    }),
  );
  return withKindNames(settlementOf(transfers), rules);
}
