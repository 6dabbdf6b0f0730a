import { rulesOf } from "../compile/rules-of.js";
import { howToCount } from "../hand/check.js";
import { checkHolding, copiesIn, countInSight, type Holding } from "../hand/holding.js";
import type { Setup, Supply } from "../hand/setup.js";
import { readFlag, readObject } from "../input/fields.js";
import { refuse } from "../input/scoring-error.js";
import { type Counts, changed } from "../tiles/counts.js";
import { tileId } from "../tiles/tile.js";
import { TileSet } from "../tiles/tile-set.js";
import type { Tile, Tiles } from "../types/hand.js";
import type { Ruleset } from "../types/ruleset.js";
import type { Gap } from "./gaps/gap.js";
import { gaugeOf, gaugeOfPart } from "./gaps/gauge.js";
import { checkFeeders, type HandInProgress, readInProgress } from "./in-progress.js";
import { readVisible } from "./waits.js";

/** Options of {@link distance}. */
export interface DistanceOptions {
  /** The tiles that can be seen outside this hand: discards and other players' melds. They change only `live`. */
  visible?: Tiles;
  /** The hand may be short by whole sets, which are taken as already melded. Then only sets and a pair count. */
  partHand?: boolean;
}

/** A kind of tile that would bring a hand one nearer to complete. */
export interface Help {
  /** The tile's id. */
  tile: Tile;
  /** The copies that are neither held nor visible. It may be 0. */
  live: number;
}

/** A tile that a full hand could discard, and how the hand then stands. */
export interface Discard {
  /** The tile's id. */
  tile: Tile;
  /** How many tiles the hand that is left lacks, or null if it can never be complete. */
  away: number | null;
  /** The tiles that would then help, in tile order. The discarded copy is not live. */
  helps: Help[];
}

/** How far a hand is from complete. */
export interface Distance {
  /** The fewest tiles that it lacks: 0 is complete and 1 is ready. Null if no complete hand can keep its melds. */
  away: number | null;
  /** The tiles that would lower `away`, in tile order. A full hand has none, since it must discard first. */
  helps: Help[];
  /** Only for a full hand: each concealed kind, by the lowest `away`, then the most live tiles, then tile order. */
  discards?: Discard[];
  /** Only for a part of a hand: how many sets were taken as already melded. */
  setsGranted?: number;
}

const OPTIONS: ReadonlySet<string> = new Set(["visible", "partHand"]);

/** Whether the hand is a part of one. */
function checkSize({ size: have }: Holding, allowsPart: boolean, { handSize, melds }: Setup): boolean {
  if (have === handSize || have === handSize - 1) return false;
  const isPart = melds.hasKongs && have < handSize && have % 3 !== 0;
  if (isPart && allowsPart) return true;
  const advice = isPart ? "If whole sets are left out on purpose, give the option partHand" : howToCount(melds)[1];
  const lessSets = allowsPart && melds.hasKongs ? ", less three for each set that is left out" : "";
  return refuse(
    "wrong-tile-count",
    `The hand has ${have} ${have === 1 ? "tile" : "tiles"} and needs ${handSize - 1}, or ${handSize} before a discard${lessSets}. ${advice}.`,
    { have, need: have < handSize ? handSize - 1 : handSize },
  );
}

function awayOf({ lacking }: Gap): number | null {
  return lacking === Infinity ? null : lacking;
}

function listHelps({ lacking, wanted }: Gap, held: Counts, seen: Counts, { copies }: Supply): Help[] {
  const helps: Help[] = [];
  if (lacking === Infinity) return helps;
  for (const tile of wanted.list()) {
    if (copiesIn(held, tile) < copies[tile])
      helps.push({ tile: tileId(tile), live: copies[tile] - copiesIn(seen, tile) });
  }
  return helps;
}

function countLive({ helps }: Discard): number {
  return helps.reduce((sum, { live }) => sum + live, 0);
}

/**
 * Says how many tiles a hand lacks for the nearest shape or card line, whatever that would be worth. For a hand that is
 * one tile short it lists the tiles that help, and for a full one it ranks the discards.
 */
export function distance(hand: HandInProgress, ruleset: Ruleset, options?: DistanceOptions): Distance {
  const rules = rulesOf(ruleset);
  const { setup, supply } = rules;
  const written = readInProgress(hand, setup);
  const fields = readObject(options ?? {}, "options", OPTIONS);
  const visible = readVisible(fields.visible, supply);
  const holding = checkHolding(written, setup);
  const isPart = checkSize(holding, readFlag(fields.partHand, "partHand"), setup);
  const { taken, concealed } = holding;
  const seen = countInSight(taken, visible, written.context, supply);
  checkFeeders(holding, setup);
  const gauge = isPart ? gaugeOfPart(Math.floor(holding.size / 3), rules) : gaugeOf(rules);
  const gap = gauge(holding, concealed, written.context.voidSuit);
  const granted = isPart && { setsGranted: Math.floor((setup.handSize - holding.size) / 3) };
  const mustDiscard = (setup.handSize - holding.size) % 3 === 0;
  if (!mustDiscard) return { away: awayOf(gap), helps: listHelps(gap, taken, seen, supply), ...granted };
  const discards = TileSet.ofCounts(concealed)
    .list()
    .map((tile): Discard => {
      const left = gauge(holding, changed(concealed, tile, -1), written.context.voidSuit);
      return { tile: tileId(tile), away: awayOf(left), helps: listHelps(left, changed(taken, tile, -1), seen, supply) };
    });
  discards.sort((a, b) => (a.away ?? 0) - (b.away ?? 0) || countLive(b) - countLive(a));
  return { away: awayOf(gap), helps: [], discards, ...granted };
}
