import { refuse, ScoringError } from "../errors/scoring-error.js";
import type { Hand, Tiles } from "../format/hand.js";
import type { Code, Result } from "../format/result.js";
import type { Ruleset } from "../format/ruleset.js";
import { checkTiles, tilesNeeded } from "../hand/check.js";
import { anyCardGame, anySetsGame, type Equipment } from "../hand/equipment.js";
import { isLeftOut, readList, readObject, readTilesField } from "../hand/fields.js";
import { checkAllInSet } from "../hand/holding.js";
import { checkMeld } from "../hand/melds.js";
import { readHand, type WrittenHand } from "../hand/read.js";
import { readWritten } from "../tiles/read-text.js";
import { isBonus, NO_TILE, type Tile, tileId } from "../tiles/tile.js";
import { flatten, openMeld, sizeWithoutBonus, type WrittenTiles } from "../tiles/written.js";
import type { Rules } from "./compile.js";
import { rulesOf } from "./rules-of.js";
import { refusalFor, scoreWritten } from "./score.js";

/** How one ruleset takes a hand. */
export interface Comparison {
  /** The ruleset's id. */
  ruleset: string;
  /** `not-applicable` is for a sound hand of another game, such as 14 tiles where 17 are played. */
  status: "wins" | "refused" | "not-applicable";
  /** The result without the ignored tiles, and with the extra set if it was added. */
  result: Result;
  /** The bonus tiles that were set aside because the ruleset lacks them. */
  ignored: string[];
}

/** Options of {@link compare}. */
export interface CompareOptions {
  /** A set, such as `"999m"` or `"[123p]"`, to add for a ruleset whose hands are three tiles longer than this one. */
  extraSet?: Tiles;
}

interface Attempt {
  result: Result;
  ignored: Tile[];
  /** The hand, if it could be read and was scored with no set added. */
  asWritten?: WrittenHand;
}

const OPTIONS: ReadonlySet<string> = new Set(["extraSet"]);
const FAULTS_OF_ANOTHER_GAME: readonly Code[] = ["tile-not-in-set", "bad-meld", "too-many-copies", "wrong-tile-count"];

function setBonusAside(
  hand: WrittenHand,
  { readAs, fromCard, handSize }: Equipment,
): { kept: WrittenHand; ignored: Tile[] } {
  const isLacked = (tile: Tile): boolean => isBonus(tile) && !isBonus(readAs[tile]);
  // On a card, flowers among the tiles are part of the hand, unless the hand is full without them.
  const flowersStay = fromCard && sizeWithoutBonus(hand) < handSize;
  const leaves = (tile: Tile): boolean => isLacked(tile) && !(flowersStay && readAs[tile] !== NO_TILE);
  const ignored = [...hand.loose.filter(leaves), ...hand.bonus.filter(isLacked)];
  const loose = hand.loose.filter((tile) => !leaves(tile));
  const bonus = hand.bonus.filter((tile) => !isLacked(tile));
  return { kept: { ...hand, loose, bonus, bonusSetAside: ignored.length > 0 }, ignored };
}

function readExtraSet(options: unknown): WrittenTiles | undefined {
  const { extraSet } = readObject(options ?? {}, "options", OPTIONS);
  return isLeftOut(extraSet) ? undefined : readWritten(readTilesField(extraSet, "extraSet"), "extraSet");
}

function withExtraSet(hand: WrittenHand, extra: WrittenTiles | undefined, equipment: Equipment): WrittenHand {
  if (!extra || equipment.fromCard || sizeWithoutBonus(hand) + 3 !== tilesNeeded(hand, equipment)) return hand;
  const { loose, melds } = extra;
  if (loose.length + 3 * melds.length !== 3) {
    refuse("bad-input", 'extraSet is not one set. Give a chow, a pung or a meld, such as "999m".', {
      field: "extraSet",
    });
  }
  checkAllInSet(flatten(extra), "extraSet", equipment);
  checkMeld(melds[0] ?? { ...openMeld({ loose: [], melds: [] }, false), tiles: loose }, equipment);
  return { ...hand, loose: [...hand.loose, ...loose], melds: [...hand.melds, ...melds] };
}

function isSoundIn(hand: WrittenHand, equipment: Equipment): boolean {
  try {
    checkTiles(hand, equipment);
    return true;
  } catch (error) {
    if (error instanceof ScoringError) return false;
    throw error;
  }
}

function scoreUnder(hand: unknown, options: unknown, rules: Rules): Attempt {
  try {
    const written = readHand(hand);
    const { kept, ignored } = setBonusAside(written, rules.equipment);
    const grown = withExtraSet(kept, readExtraSet(options), rules.equipment);
    return { result: scoreWritten(grown, rules), ignored, asWritten: grown === kept ? written : undefined };
  } catch (error) {
    return { result: refusalFor(error, rules.id), ignored: [] };
  }
}

let usualGames: readonly Equipment[] | undefined;

function statusOf(
  { result, asWritten }: Attempt,
  allRules: readonly Rules[],
  winsSomewhere: boolean,
): Comparison["status"] {
  if (result.valid) return "wins";
  const { code, have = 0, need } = result.reason;
  if (!asWritten || !FAULTS_OF_ANOTHER_GAME.includes(code)) return "refused";
  // With a kong or a flower, a hand that lacks its winning tile has the 14 tiles of an American one by chance.
  if (have + 1 === need && !winsSomewhere) return "refused";
  usualGames ??= [anySetsGame(14), anySetsGame(17), anyCardGame()];
  const games = [...usualGames, ...allRules.map(({ equipment }) => equipment)];
  return games.some((game) => isSoundIn(asWritten, game)) ? "not-applicable" : "refused";
}

/** Scores one hand under each ruleset, in order. It never throws because of a hand. */
export function compare(hand: Hand, rulesets: readonly Ruleset[], options?: CompareOptions): Comparison[] {
  const allRules = (readList(rulesets, "rulesets") as Ruleset[]).map(rulesOf);
  const attempts = allRules.map((rules) => scoreUnder(hand, options, rules));
  const winsSomewhere = attempts.some(({ result }) => result.valid);
  return attempts.map((attempt): Comparison => {
    const { result, ignored } = attempt;
    return {
      ruleset: result.ruleset,
      status: statusOf(attempt, allRules, winsSomewhere),
      result,
      ignored: ignored.map(tileId),
    };
  });
}
