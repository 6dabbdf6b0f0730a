// A win by its tiles. The form has its own copy of the hand, so nothing done on the Hand page changes it unasked.

import { formatTiles, type Hand, type ParsedHand, type WinEvent } from "mahjong-scoring";
import type { VNode } from "preact";
import { Check, Select } from "../../controls/choice.js";
import { Field } from "../../controls/field.js";
import { TilesField } from "../../controls/tiles-field.js";
import { bonusLabel } from "../../state/draft.js";
import { toggled } from "../../state/lists.js";
import { names } from "../../words/locale.js";
import { listed, nameOfTile } from "../../words/names.js";
import { common } from "../../words/words.js";
import { HandPicture } from "../hand-picture.js";
import { nameAt } from "../model/books.js";
import { Checks, VoidSuit, Whole } from "./controls.js";
import { type HandForm, INDICATORS, type TileText } from "./form.js";
import { fedParts, winningTileOf } from "./to-entry.js";
import { readHand, readWinning } from "./typed.js";
import type { WinnerProps } from "./winner.js";
import { say } from "./words.js";

function Feeders({ winner, change, seating, scene, parts }: WinnerProps & { parts: ParsedHand }): VNode {
  const { melds } = fedParts(winner, parts, seating);
  const feeders = melds.map(({ from }) => nameAt(seating, from) ?? "");
  const others = scene.players.filter((name) => name !== winner.player);
  return (
    <div class="pairs">
      {melds.map(
        ({ tiles, kong }, meld) =>
          kong !== "concealed" && (
            <Select
              key={meld}
              label={say.whoFed({ meld: listed([...new Set(tiles)].map(nameOfTile)) })}
              value={feeders[meld]}
              options={["", ...others]}
              nameOf={(name) => name || say.notSaid}
              onChange={(name) =>
                change({ feeders: melds.map((_, each) => (each === meld ? name : (winner.feeders[each] ?? ""))) })
              }
            />
          ),
      )}
    </div>
  );
}

/** The names stay with their melds while the text around them is mended. */
function feedersAfter(text: string, { winner, scene }: WinnerProps): readonly string[] {
  const [before, after] = [winner.hand.tiles, text].map((each) =>
    readHand(each, scene.table).value?.melds.map(({ tiles }) => formatTiles(tiles)),
  );
  if (!text.trim()) return [];
  if (!before || !after) return winner.feeders;
  return after.map((meld, place) => winner.feeders[before[place] === meld ? place : before.indexOf(meld)] ?? "");
}

export function ByTiles(props: WinnerProps): VNode {
  const { winner, change, scene, editHand } = props;
  const { hand } = winner;
  const { about } = scene.table;
  const { fields, events } = names();
  const parts = readWinning(hand, scene.table).value;
  const winningTile = parts && winningTileOf(hand, parts);
  const set = (changes: Partial<HandForm>): void => change({ hand: { ...hand, ...changes } });
  const type = (tiles: string, replaced: boolean): void => {
    // The tile that was chosen among the old tiles is not one of the new.
    const chosen = replaced || tiles === "" ? "" : hand.winningTile;
    change({ hand: { ...hand, tiles, winningTile: chosen }, feeders: feedersAfter(tiles, props) });
  };
  const asks = (field: keyof Hand & keyof HandForm): boolean => about.fields.includes(field) || hand[field].length > 0;
  const tileText = (field: TileText): VNode => (
    <TilesField
      label={fields[field]}
      value={hand[field]}
      choices={scene.table.kinds}
      holdsOne={field === "lastKong"}
      onChange={(text) => set({ [field]: text })}
    />
  );
  const announced = about.patterns.filter((pattern) => pattern.on && pattern.announced);
  const declared: WinEvent[] = scene.soFar.ready.includes(winner.player) && !props.agreed ? ["declared-ready"] : [];
  const hasKong = parts?.melds.some((meld) => meld.tiles.length > 3);
  const facts = [...declared, ...hand.events].map((event) => events[event]);
  return (
    <>
      <Field
        label={fields.tiles}
        value={hand.tiles}
        placeholder="123m 456p 789s 11z [777z]"
        fault={readHand(hand.tiles, scene.table).fault}
        onInput={type}
      />
      {(about.bonusTiles.length > 0 || hand.bonus) && (
        <TilesField
          label={bonusLabel(about)}
          value={hand.bonus}
          choices={about.bonusTiles}
          onChange={(bonus) => set({ bonus })}
        />
      )}
      {parts && <HandPicture hand={{ ...parts, winningTile }} />}
      <button type="button" onClick={editHand}>
        {parts ? common.editHand : say.tapHand}
      </button>
      <div class="pairs">
        {parts && winningTile && (
          <Select<string>
            label={fields.winningTile}
            value={winningTile}
            options={[...parts.tiles, ...parts.bonus]}
            nameOf={nameOfTile}
            onChange={(tile) => set({ winningTile: tile })}
          />
        )}
        {asks("voidSuit") && <VoidSuit value={hand.voidSuit} onChange={(voidSuit) => set({ voidSuit })} />}
        {asks("lastKong") && (hasKong || hand.lastKong) && tileText("lastKong")}
      </div>
      <div class="pairs">
        {INDICATORS.filter(asks).map((field) => (
          <div key={field}>
            {tileText(field)}
            {!hand[field].trim() && (
              <Check
                checked={hand.none.includes(field)}
                onChange={(on) => set({ none: toggled(hand.none, field, on) })}
              >
                {field === "indicators" ? say.noIndicators : say.noHiddenIndicators}
              </Check>
            )}
          </div>
        ))}
      </div>
      {parts && (about.liability.length > 0 || winner.feeders.some(Boolean)) && <Feeders {...props} parts={parts} />}
      <details>
        <summary>{[fields.events, ...new Set(facts)].join(" · ")}</summary>
        <div class="stack">
          <Checks
            label={fields.events}
            value={hand.events}
            fixed={declared}
            options={about.events}
            nameOf={(event) => events[event]}
            onChange={(next) => set({ events: next })}
          />
          <Checks
            label={fields.announced}
            value={hand.announced}
            options={announced.map(({ id }) => id)}
            nameOf={(id) => announced.find((pattern) => pattern.id === id)?.name ?? id}
            onChange={(next) => set({ announced: next })}
          />
          <div class="pairs">
            {asks("tilesPlayed") && (
              <Whole
                label={fields.tilesPlayed}
                value={hand.tilesPlayed}
                onChange={(tilesPlayed) => set({ tilesPlayed })}
              />
            )}
            {asks("discards") && tileText("discards")}
            {asks("locked") && tileText("locked")}
          </div>
        </div>
      </details>
    </>
  );
}
