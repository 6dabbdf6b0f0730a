// What can be done with the selected tile or meld.

import type { VNode } from "preact";
import { Choice } from "../controls/choice.js";
import type { Draft } from "../state/draft.js";
import { changeMeld, isChow, isWinning, naturalsOf, type Place } from "../state/edits.js";
import { replacedAt } from "../state/lists.js";
import type { RackMeld } from "../state/notation.js";
import { allTilesOf, type Rack } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { copiesLeft } from "../state/supply.js";
import type { Table } from "../state/table.js";
import { isFlower, isSuited, JOKER, plain } from "../tiles/kinds.js";
import { names } from "../words/locale.js";
import { nameOfTile } from "../words/names.js";
import { common } from "../words/words.js";
import { say } from "./words.js";

interface SelectionProps {
  store: Store;
  rack: Rack;
  place: Place;
  onChange(draft: Draft): void;
  onRemove(): void;
  onDone(): void;
}

const UNKNOWN = "unknown";

/** Each other meld that this one can become, by the name of its button. */
function listChanges(meld: RackMeld, rack: Rack, table: Table): [string, RackMeld][] {
  const { tiles } = meld;
  const naturals = naturalsOf(meld);
  if (naturals.length === 0) return [];
  const kind = plain(naturals[0]);
  const has = (tile: string): boolean => copiesLeft(tile, rack, table) > 0;
  const swap = (old: string, tile: string): RackMeld => ({
    ...meld,
    tiles: replacedAt(tiles, tiles.lastIndexOf(old), tile),
  });
  const changes: [string, RackMeld][] = [];
  if (has(JOKER) && isChow(meld) && naturals.length > 2)
    for (const tile of naturals) changes.push([say.jokerFor({ number: plain(tile)[0] }), swap(tile, JOKER)]);
  if (!isChow(meld)) {
    if (has(JOKER) && naturals.length > 1) changes.push([say.addJoker, swap(naturals[naturals.length - 1], JOKER)]);
    if (tiles.includes(JOKER) && has(kind)) changes.push([say.takeJoker, swap(JOKER, kind)]);
    if (!table.ruleset.card && tiles.length === 3 && has(kind))
      changes.push([say.addToKong, { ...meld, tiles: [...tiles, kind], kong: "added" }]);
  }
  const five = naturals.find((tile) => isSuited(tile) && tile[0] === "5");
  const red = `0${five?.[1]}`;
  if (five && table.about.redFives && !allTilesOf(rack).includes(red)) changes.push([say.redFive, swap(five, red)]);
  return changes;
}

function Feeder({ meld, store, onChange }: { meld: RackMeld; store: Store; onChange(meld: RackMeld): void }): VNode {
  const { seats } = store.table;
  const { seat } = store.draft;
  const onLeft = seats.at(seats.indexOf(seat) - 1);
  if (meld.kong === "concealed") return <p class="selected">{say.noFeeder}</p>;
  return (
    <div class="feeder">
      <span aria-hidden="true">{common.fedBy}</span>
      <Choice
        quiet
        label={common.fedBy}
        nameOf={(option) => (option === UNKNOWN ? say.unknown : names().winds[option])}
        value={meld.from ?? UNKNOWN}
        options={[...seats.filter((each) => each !== seat || each === meld.from), UNKNOWN]}
        isOff={(option) => isChow(meld) && option !== onLeft && option !== UNKNOWN}
        onChange={(from) => onChange({ ...meld, from: from === UNKNOWN ? undefined : from })}
      />
    </div>
  );
}

/** The buttons alone, which is all that a tile beside the hand needs. */
export function Actions({ store, rack, place, onChange, onRemove, onDone }: SelectionProps): VNode {
  const { draft, table } = store;
  const piece = rack[place.area][place.index];
  const winOn = (winningTile: string): void => {
    onChange({ ...draft, winningTile });
    onDone();
  };
  const canWin = (tile: string): boolean =>
    place.area === "loose" || (isFlower(tile) && rack.size === table.about.handSize - 1);
  return (
    <>
      {typeof piece === "string"
        ? canWin(piece) && (
            <button type="button" disabled={isWinning(rack, place)} onClick={() => winOn(piece)}>
              {say.wonOnThis}
            </button>
          )
        : listChanges(piece, rack, table).map(([name, meld]) => (
            <button key={name} type="button" onClick={() => onChange(changeMeld(draft, rack, place.index, meld))}>
              {name}
            </button>
          ))}
      <button type="button" onClick={onRemove}>
        {say.remove}
      </button>
    </>
  );
}

export function Selection(props: SelectionProps): VNode {
  const { store, rack, place, onChange, onDone } = props;
  const piece = rack[place.area][place.index];
  const setMeld = (meld: RackMeld): void => onChange(changeMeld(store.draft, rack, place.index, meld));
  return (
    <>
      {typeof piece === "string" ? (
        <p class="selected">{nameOfTile(piece)}</p>
      ) : (
        <Feeder meld={piece} store={store} onChange={setMeld} />
      )}
      <div class="buttons even">
        <Actions {...props} />
        <button type="button" class="primary" onClick={onDone}>
          {say.done}
        </button>
      </div>
    </>
  );
}
