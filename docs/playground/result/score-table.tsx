// A reading and its patterns. Pointing at a pattern lights the tiles that earned it.

import type { Reading, Score, ScoredPattern } from "mahjong-scoring";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Table } from "../state/table.js";
import { plain } from "../tiles/kinds.js";
import { Tile } from "../tiles/tile.js";

function Groups({ reading: { groups, winningTile, bonus }, lit }: { reading: Reading; lit?: ScoredPattern }): VNode {
  const isLighting = lit !== undefined && lit.groups.length + (lit.bonus?.length ?? 0) > 0;
  return (
    <div class="reading felt" data-lighting={isLighting}>
      {groups.map(({ tiles, claimed, winning }, place) => {
        const wonAt = winning ? tiles.findLastIndex((tile) => plain(tile) === plain(winningTile)) : -1;
        return (
          <span key={place} class={claimed ? "group claimed" : "group"} data-lit={lit?.groups.includes(place)}>
            {tiles.map((tile, at) => (
              <Tile key={at} tile={tile} mark={at === wonAt && "winning"} />
            ))}
          </span>
        );
      })}
      {bonus.map((tile, place) => (
        <span key={`bonus ${place}`} class="group" data-lit={lit?.bonus?.includes(tile)}>
          <Tile tile={tile} mark={tile === winningTile && !groups.some(({ winning }) => winning) && "winning"} />
        </span>
      ))}
    </div>
  );
}

function OtherName({ pattern: { name, names } }: { pattern: ScoredPattern }): VNode | null {
  if (names.ja) return <small lang="ja">{names.ja}</small>;
  return names["zh-Hant"] === name ? null : <small lang="zh-Hant">{names["zh-Hant"]}</small>;
}

function listNotes({ patterns, replaced, total, uncapped, multiplier, jokerless }: Score, table: Table): string[] {
  const nameOf = (id: string): string => [...patterns, ...replaced].find((each) => each.id === id)?.name ?? id;
  const isPartly = (id: string): boolean => patterns.some((each) => each.id === id);
  return [
    ...replaced.map(({ id, name, by }) => `${nameOf(by)} replaces ${isPartly(id) ? "part of " : ""}${name}.`),
    ...(total < uncapped ? [`The patterns make ${uncapped}, which is capped at ${total}.`] : []),
    ...(multiplier ? [`This hand multiplies every payment by ${multiplier}.`] : []),
    ...(jokerless ? [`With no joker, every payment is multiplied by ${table.about.jokerless}.`] : []),
  ];
}

/** With `explained`, each pattern says what it means, and the fu are listed. */
export function ScoreTable({ score, table, explained }: { score: Score; table: Table; explained?: boolean }): VNode {
  const [litId, setLitId] = useState<string>();
  const { patterns, fuPatterns = [] } = score;
  const list = (rows: ScoredPattern[], label: string, total: string): VNode => (
    <ul class="rows patterns">
      {rows.map((pattern) => {
        const { id, name, count, points } = pattern;
        const light = (): void => setLitId(id);
        const dim = (): void => setLitId(undefined);
        return (
          <li key={id}>
            <button
              type="button"
              class="row"
              onPointerEnter={light}
              onFocus={light}
              onClick={light}
              onMouseLeave={dim}
              onBlur={dim}
            >
              <span>
                {name}
                {count > 1 && ` ×${count}`} <OtherName pattern={pattern} />
                {explained && (
                  <small class="under">{table.about.patterns.find((each) => each.id === id)?.description}</small>
                )}
              </span>
              <b>{points}</b>
            </button>
          </li>
        );
      })}
      {explained && (
        <li class="row total">
          <span>{label}</span>
          <b>{total}</b>
        </li>
      )}
    </ul>
  );
  return (
    <>
      <Groups reading={score.reading} lit={[...patterns, ...fuPatterns].find(({ id }) => id === litId)} />
      {list(patterns, "Total", `${score.total} ${score.unit}`)}
      {listNotes(score, table).map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      {explained && fuPatterns.length > 0 && list(fuPatterns, "Rounded", `${score.fu} fu`)}
    </>
  );
}
