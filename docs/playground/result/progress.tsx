// How far a hand is from a win, and which tiles bring it nearer.

import { type Distance, type Help, type Result, waits } from "mahjong-scoring";
import type { VNode } from "preact";
import { attempt } from "../state/attempt.js";
import { addTile, discard } from "../state/edits.js";
import { handOf, type Rack, tilesOf } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { Tile, TileRow } from "../tiles/tile.js";
import { counted } from "../words.js";
import { bonusAt, resultHeadline } from "./verdict.js";

interface Props {
  store: Store;
  rack: Rack;
}

const MOST_DISCARDS = 4;

const countLive = (helps: readonly Help[]): number => helps.reduce((sum, { live }) => sum + live, 0);

function Helps({ store, rack, helps, ready }: Props & { helps: readonly Help[]; ready: boolean }): VNode {
  const { draft, table } = store;
  const { winningTile: _, from, ...situation } = handOf(draft, rack);
  const waiting = {
    ...situation,
    tiles: tilesOf(rack),
    bonus: bonusAt(rack, table),
    from: from === "wall" ? undefined : from,
  };
  const found = ready ? attempt(() => waits(waiting, table.ruleset)).value : undefined;
  const worth = (result: Result): string => resultHeadline(result).toLowerCase();
  return (
    <>
      <h2>{ready ? "Tiles that complete it" : "Tiles that help"}</h2>
      <ul class={ready ? "helps ready" : "helps"}>
        {helps.map(({ tile, live }) => {
          const wait = found?.find((each) => each.tile === tile);
          const draw = (): void => store.edit({ ...addTile(draft, rack, "loose", tile), winningTile: tile });
          return (
            <li key={tile}>
              <button type="button" class="piece" onClick={draw}>
                <span class="unseen">Draw </span>
                <Tile tile={tile} />
              </button>
              <span>
                {wait && `On a discard, ${worth(wait.onDiscard)}. Self-drawn, ${worth(wait.onSelfDraw)}. `}
                <small class="under">{live} left</small>
              </span>
            </li>
          );
        })}
      </ul>
      <p class="note">The counts leave out only the tiles in this hand. Tap a tile to add it.</p>
    </>
  );
}

function Discards({ store, rack, discards }: Props & { discards: NonNullable<Distance["discards"]> }): VNode {
  const best = discards.filter(({ away }) => away === discards[0].away).slice(0, MOST_DISCARDS);
  return (
    <>
      <h2>Best discards</h2>
      <ul class="helps ready">
        {best.map(({ tile, away, helps }) => (
          <li key={tile}>
            <button type="button" class="piece" onClick={() => store.edit(discard(store.draft, rack, tile))}>
              <span class="unseen">Discard </span>
              <Tile tile={tile} />
            </button>
            <span>
              {away === 1 ? "Leaves it ready" : `Leaves it ${away} tiles from a win`}, with{" "}
              {counted(countLive(helps), "tile")} left to help
              <TileRow tiles={helps.map((help) => help.tile)} />
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Progress({ store, rack, progress }: Props & { progress?: Distance }): VNode {
  const { handSize } = store.table.about;
  if (!progress)
    return (
      <p>
        You have entered {rack.size} of {handSize} tiles. At {handSize - 1}, this shows how far the hand is from a win
        and which tiles help.
      </p>
    );
  if (progress.away === null) return <p class="reason">No winning hand has these melds.</p>;
  if (progress.discards) return <Discards store={store} rack={rack} discards={progress.discards} />;
  return <Helps store={store} rack={rack} helps={progress.helps} ready={progress.away === 1} />;
}
