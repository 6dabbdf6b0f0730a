// The kongs that a player could declare after drawing a tile.

import type { Rules } from "../../compile/rules.js";
import type { CheckedHand } from "../../hand/check.js";
import { alike, type TileGroup } from "../../hand/group.js";
import type { Holding } from "../../hand/holding.js";
import type { WrittenHand } from "../../hand/read.js";
import { holdsVoidSuit } from "../../hand/void-suit.js";
import { beforeWin, findWaits } from "../../shapes/waits.js";
import { changed, countJokers, countOf } from "../../tiles/counts.js";
import { FIRST_FLOWER, JOKER, type TileIndex, withoutRed } from "../../tiles/tile.js";
import { NO_SEAT, WINDS } from "../../tiles/wind.js";
import type { ParsedMeld } from "../../types/hand.js";
import { isAllowed, listChoices, writeChoice } from "./choices.js";

function keepsWaits(kong: TileGroup, choice: readonly TileIndex[], hand: CheckedHand, rules: Rules): boolean {
  const { holding, winningTile } = hand;
  const before: Holding = { ...holding, concealed: beforeWin(hand), taken: changed(holding.taken, winningTile, -1) };
  const after: Holding = {
    ...holding,
    concealed: choice.reduce((left, tile) => changed(left, withoutRed(tile), -1), holding.concealed),
    melds: [...holding.melds, kong],
    meldChoices: holding.meldChoices.map((melds) => [...melds, kong]),
  };
  return findWaits(before, rules).join() === findWaits(after, rules).join();
}

function listConcealed(tile: TileIndex, hand: CheckedHand, isReady: boolean, rules: Rules): ParsedMeld[] {
  const { concealed } = hand.holding;
  const held = countOf(concealed, tile);
  if (held === 0 || held + countJokers(concealed) < 4 || (isReady && tile !== hand.winningTile)) return [];
  const kong = alike(tile, 4);
  return listChoices([], kong.members, hand)
    .filter((choice) => choice[0] !== JOKER && isAllowed(kong, hand, rules))
    .filter((choice) => !isReady || keepsWaits(kong, choice, hand, rules))
    .map((choice) => ({ tiles: writeChoice(choice), kong: "concealed" }));
}

function listAdded(pung: TileGroup, written: readonly TileIndex[], hand: CheckedHand, { supply }: Rules): ParsedMeld[] {
  if (holdsVoidSuit(pung.kinds, hand.context, supply)) return [];
  const shown = supply.redFives ? written : written.map(withoutRed);
  return listChoices([], [pung.tile], hand).map((fourth) => ({
    tiles: writeChoice([...shown, ...fourth]),
    ...(pung.feeder !== NO_SEAT && { from: WINDS[pung.feeder] }),
    kong: "added",
  }));
}

/** In tile order. `hand` holds the drawn tile, as its winning tile. */
export function listKongs({ melds }: WrittenHand, hand: CheckedHand, isReady: boolean, rules: Rules): ParsedMeld[] {
  const kongs: ParsedMeld[] = [];
  for (const tile of hand.holding.kinds.list()) {
    if (tile >= FIRST_FLOWER) break;
    kongs.push(...listConcealed(tile, hand, isReady, rules));
    const place = hand.holding.melds.findIndex((meld) => meld.kind === "pung" && meld.tile === tile);
    if (place >= 0 && !isReady) kongs.push(...listAdded(hand.holding.melds[place], melds[place].tiles, hand, rules));
  }
  return kongs;
}
