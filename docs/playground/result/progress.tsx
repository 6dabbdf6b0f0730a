// How far a hand is from a win, and which tiles bring it nearer.

import type { Distance, Help, Wait } from "mahjong-scoring";
import type { VNode } from "preact";
import { discard, draw } from "../state/edits.js";
import { type Rack, rackOf } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { Tile, TileRow } from "../tiles/tile.js";
import { headlineOf, resultHeadline, verdictOf } from "./verdict.js";
import { say } from "./words.js";

interface Props {
  store: Store;
  rack: Rack;
}

const MOST_DISCARDS = 4;

const countLive = (helps: readonly Help[]): number => helps.reduce((sum, { live }) => sum + live, 0);

/** What the hand is worth with a tile. One that only mends it is scored on the winning tile that it already has. */
function worthWith({ tile, onDiscard, onSelfDraw }: Wait, { store, rack }: Props): string {
  const { table } = store;
  if (!rack.winningTile)
    return say.waitWorth({ discard: resultHeadline(onDiscard, table), drawn: resultHeadline(onSelfDraw, table) });
  const draft = draw(store.draft, rack, tile);
  const mended = rackOf(draft, table);
  return headlineOf(verdictOf({ draft, table }, mended), mended, table);
}

function Helps(props: Props & { progress: Distance; waits?: readonly Wait[] }): VNode {
  const { store, rack, progress, waits } = props;
  const isReady = progress.away === 1;
  return (
    <>
      <h2>{isReady ? say.complete : say.help}</h2>
      <ul class={isReady ? "helps ready" : "helps"}>
        {progress.helps.map(({ tile, live }) => {
          const wait = waits?.find((each) => each.tile === tile);
          return (
            <li key={tile}>
              <button type="button" class="piece" onClick={() => store.edit(draw(store.draft, rack, tile))}>
                <span class="unseen">{say.draw} </span>
                <Tile tile={tile} />
              </button>
              <span>
                {wait && worthWith(wait, props)} <small class="under">{say.left({ count: live })}</small>
              </span>
            </li>
          );
        })}
      </ul>
      <p class="note">{say.helpNote}</p>
    </>
  );
}

function Discards({ store, rack, discards }: Props & { discards: NonNullable<Distance["discards"]> }): VNode {
  const best = discards.filter(({ away }) => away === discards[0].away).slice(0, MOST_DISCARDS);
  return (
    <>
      <h2>{say.bestDiscards}</h2>
      <ul class="helps ready">
        {best.map(({ tile, away, helps }) => (
          <li key={tile}>
            <button type="button" class="piece" onClick={() => store.edit(discard(store.draft, rack, tile))}>
              <span class="unseen">{say.discard} </span>
              <Tile tile={tile} />
            </button>
            <span>
              {away === 1
                ? say.leavesReady({ count: countLive(helps) })
                : say.leavesAway({ away: away ?? "∞", count: countLive(helps) })}
              <TileRow tiles={helps.map((help) => help.tile)} />
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Progress(props: Props & { progress?: Distance; waits?: readonly Wait[] }): VNode {
  const { store, rack, progress } = props;
  const { handSize } = store.table.about;
  if (!progress) return <p>{say.entered({ have: rack.size, need: handSize, short: handSize - 1 })}</p>;
  if (progress.away === null) return <p class="reason">{say.hopeless}</p>;
  if (progress.discards) return <Discards store={store} rack={rack} discards={progress.discards} />;
  return <Helps {...props} progress={progress} />;
}
