import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import { compileSetup } from "../compile/setup.js";
import { checkTiles, tilesNeeded } from "../hand/check.js";
import { checkAllInSet } from "../hand/in-set.js";
import { SETS } from "../hand/melds.js";
import { notationOf, readHand, type WrittenHand } from "../hand/read.js";
import type { Setup } from "../hand/setup.js";
import { isLeftOut, readList, readObject, readTilesField } from "../input/fields.js";
import { refuse, ScoringError } from "../input/scoring-error.js";
import { readWritten } from "../tiles/notation/read-text.js";
import { flatten, openMeld, sizeWithoutBonus, type WrittenTiles } from "../tiles/notation/written.js";
import { isBonus, JOKER, NO_TILE, PLAIN_FLOWER, type TileIndex, tileId } from "../tiles/tile.js";
import type { Hand, Tile, Tiles } from "../types/hand.js";
import type { Reason } from "../types/reason.js";
import type { Result } from "../types/result.js";
import type { Ruleset } from "../types/ruleset.js";
import { listAnnounced } from "./road/check.js";
import { refusalFor, scoreWritten } from "./road/road.js";

/** How one ruleset takes a hand. */
export interface Comparison {
  /** The ruleset's id. */
  ruleset: string;
  /** `not-applicable` is for a sound hand of another game, such as 14 tiles where 17 are played. */
  status: "wins" | "refused" | "not-applicable";
  /** The result without the ignored tiles, and with the extra set if it was added. */
  result: Result;
  /** The bonus tiles that were set aside because the ruleset lacks them. */
  ignored: Tile[];
}

/** Options of {@link compare}. */
export interface CompareOptions {
  /** A set, such as `"999m"` or `"[123p]"`, to add for a ruleset whose hands are three tiles longer than this one. */
  extraSet?: Tiles;
}

interface Attempt {
  result: Result;
  ignored: TileIndex[];
  /** The hand, if it could be read and was scored with no set added. */
  asWritten?: WrittenHand;
}

const OPTIONS: ReadonlySet<string> = new Set(["extraSet"]);

function setBonusAside(
  hand: WrittenHand,
  { supply, handSize }: Setup,
  allRules: readonly Rules[],
): { kept: WrittenHand; ignored: TileIndex[] } {
  const isLacked = (tile: TileIndex): boolean => supply.bonusAs[tile] === NO_TILE;
  // Where flowers lie in the hand, those among the tiles are part of it, unless it is full without them.
  const stays = (tile: TileIndex): boolean => supply.readAs[tile] === PLAIN_FLOWER && sizeWithoutBonus(hand) < handSize;
  const leavesTiles = (tile: TileIndex): boolean => isBonus(tile) && isLacked(tile) && !stays(tile);
  const leavesBonus = (tile: TileIndex): boolean =>
    (isBonus(tile) || tile === JOKER || allRules.some((other) => other.supply.bonusAs[tile] !== NO_TILE)) &&
    isLacked(tile);
  const ignored = [...hand.loose.filter(leavesTiles), ...hand.bonus.filter(leavesBonus)];
  const loose = hand.loose.filter((tile) => !leavesTiles(tile));
  const bonus = hand.bonus.filter((tile) => !leavesBonus(tile));
  return { kept: { ...hand, loose, bonus, bonusSetAside: ignored.length > 0 }, ignored };
}

function readExtraSet(options: unknown): WrittenTiles | undefined {
  const { extraSet } = readObject(options ?? {}, "options", OPTIONS);
  return isLeftOut(extraSet) ? undefined : readWritten(readTilesField(extraSet, "extraSet"), "extraSet");
}

function withExtraSet(hand: WrittenHand, extra: WrittenTiles | undefined, setup: Setup): WrittenHand {
  if (!extra || setup.melds !== SETS || sizeWithoutBonus(hand) + 3 !== tilesNeeded(hand, setup)) return hand;
  const { loose, melds } = extra;
  if (loose.length + 3 * melds.length !== 3) {
    refuse("bad-input", 'extraSet is not one set. Give a chow, a pung or a meld, such as "999m".', {
      field: "extraSet",
    });
  }
  checkAllInSet(flatten(extra), "extraSet", setup.supply);
  SETS.read(melds[0] ?? { ...openMeld({ loose: [], melds: [] }, false), tiles: loose }, setup.supply);
  return { ...hand, loose: [...hand.loose, ...loose], melds: [...hand.melds, ...melds] };
}

function succeeds(step: () => unknown): boolean {
  try {
    step();
    return true;
  } catch (error) {
    if (error instanceof ScoringError) return false;
    throw error;
  }
}

function scoreUnder(hand: unknown, options: unknown, rules: Rules, allRules: readonly Rules[]): Attempt {
  try {
    const written = readHand(hand, notationOf(rules.supply));
    const known = listAnnounced(rules);
    const context = { ...written.context, announced: written.context.announced.filter((id) => known.includes(id)) };
    const { kept, ignored } = setBonusAside({ ...written, context }, rules.setup, allRules);
    const grown = withExtraSet(kept, readExtraSet(options), rules.setup);
    return { result: scoreWritten(grown, rules), ignored, asWritten: grown === kept ? written : undefined };
  } catch (error) {
    return { result: refusalFor(error, rules.id), ignored: [] };
  }
}

let usualGamesMemo: readonly Setup[] | undefined;

/** The most generous games of each family, for judging tiles that no ruleset at hand has. */
function usualGames(): readonly Setup[] {
  const tiles = { bonus: ["bonus", "H", "spare-joker"], jokers: 4 };
  usualGamesMemo ??= [
    { handSize: 14, tiles },
    { handSize: 17, tiles },
    { handSize: 14, card: { flowers: 8, jokers: 8 } },
  ].map((game) => compileSetup(game));
  return usualGamesMemo;
}

function mayBeOfAnotherGame({ code, tile, have = 0, need }: Reason, winsSomewhere: boolean): boolean {
  // With a kong or a flower, a hand that lacks its winning tile has the 14 tiles of an American one by chance.
  if (code === "wrong-tile-count") return have + 1 !== need || winsSomewhere;
  // Games differ in their jokers and flowers, but no set has a fifth of any other tile.
  return code === "too-many-copies" ? !/[mpsz]$/.test(tile ?? "") : code === "tile-not-in-set" || code === "bad-meld";
}

function isOfAnotherGame(
  hand: Hand,
  { asWritten }: Attempt,
  reason: Reason,
  allRules: readonly Rules[],
  winsSomewhere: boolean,
): boolean {
  if (reason.why === "empty-seat") return true;
  const games = [...usualGames(), ...allRules.map(({ setup }) => setup)];
  if (reason.code === "bad-notation" && reason.field !== "extraSet") {
    return games.some((game) => game.supply.printedDragons && succeeds(() => checkTiles(readHand(hand, "card"), game)));
  }
  return (
    asWritten !== undefined &&
    mayBeOfAnotherGame(reason, winsSomewhere) &&
    games.some((game) => succeeds(() => checkTiles(asWritten, game)))
  );
}

/** Scores one hand under each ruleset, in order. It never throws because of a hand. */
export function compare(hand: Hand, rulesets: readonly Ruleset[], options?: CompareOptions): Comparison[] {
  const allRules = (readList(rulesets, "rulesets") as Ruleset[]).map(rulesOf);
  const attempts = allRules.map((rules) => scoreUnder(hand, options, rules, allRules));
  const winsSomewhere = attempts.some(({ result }) => result.valid);
  return attempts.map((attempt): Comparison => {
    const { result, ignored } = attempt;
    return {
      ruleset: result.ruleset,
      status: result.valid
        ? "wins"
        : isOfAnotherGame(hand, attempt, result.reason, allRules, winsSomewhere)
          ? "not-applicable"
          : "refused",
      result,
      ignored: ignored.map(tileId),
    };
  });
}
